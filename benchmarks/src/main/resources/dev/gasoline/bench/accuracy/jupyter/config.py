"""Keeps Jupyter on loopback, behind a password, and from contacting any other host."""

import os

from jupyter_server.auth import passwd

c = get_config()

c.ServerApp.ip = "127.0.0.1"
c.ServerApp.port_retries = 0
c.ServerApp.root_dir = os.path.abspath("files")
c.ServerApp.open_browser = False
c.JupyterNotebookApp.open_browser = False
c.PasswordIdentityProvider.hashed_password = passwd(os.environ.pop("BENCH_PASSWORD"))

# The default name has the port in it, and would differ between the sides.
c.IdentityProvider.cookie_name = "jupyter-session"

# A visitor gets no shell, and cannot stop the server from its menu.
c.ServerApp.terminals_enabled = False
c.ServerApp.quit_button = False
c.LanguageServerManager.autodetect = False

# JupyterLab comes with Notebook, and would ask for news, updates and extensions.
c.LabApp.news_url = None
c.LabApp.check_for_updates_class = "jupyterlab.NeverCheckForUpdate"
c.LabApp.extension_manager = "readonly"
