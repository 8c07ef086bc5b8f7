"""The players' side of a GM's screen: detectors, reveals, requests, and what each party knows."""
