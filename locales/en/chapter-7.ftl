chapter-7 = Two Pilots
