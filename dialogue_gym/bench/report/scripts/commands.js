// If the run's folder has been renamed since the page was written, its commands get the new name.
const home = byId("run-folder")?.dataset;
const [, parentNow, nameNow] = location.href.match(/^([^#?]*)\/([^/#?]+)\/report\.html/) ?? [];

if (home && nameNow && decodeURIComponent(parentNow) === home.parent) {
  const renamed = home.given.replace(/[^/]*$/, () => shellWord(decodeURIComponent(nameNow)));
  for (const { firstChild: text } of document.querySelectorAll(".command code")) {
    text.data = text.data.replace(/(?<=^dialogue-gym \w+ |--out )\S+/g, (path) =>
      (`${path}/`.startsWith(`${home.given}/`) ? renamed + path.slice(home.given.length) : path));
  }
}
