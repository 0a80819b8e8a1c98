"""The web site: the handheld in a page, and a page that installs it on a real one."""
