"""Keeps YADE's launcher from opening its Python prompt and XML-RPC ports, which listen on every interface.

Use it as `yade -L yade_mcp_bridge.no_remote`. It must not import YADE: the launcher sets OMP_NUM_THREADS later.
"""

from contextlib import ExitStack

from .patches import when_imported

when_imported(ExitStack(), "yade.remote", lambda remote: setattr(remote, "runServers", lambda: None))
