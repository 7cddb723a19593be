"""The start page and the lessons of levels 1 and 2 as a web app, served by Voila."""
