format_version: 1
description: puct with a policy that reads the cards and replies, trained on the large benchmark's train fold.
kind: puct
policy: ../policies/reader
