"""Agents: attackers, which pick cards, and defenders, which pick interventions."""
