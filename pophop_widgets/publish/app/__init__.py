"""The start page and the lessons of levels 1 and 2 as a web app, served by Voila."""

ADDRESSES = "POPHOP_ADDRESSES"  # the variable that tells a teacher's page those for pupils, in JSON
