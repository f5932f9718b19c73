"""A script for `yade -x boot.py [PORT]`: starts the bridge, then keeps YADE alive without a prompt."""


def _serve() -> None:
    # YADE runs this file in `__main__`, where any name of ours would be in the user's way.
    import os
    import sys
    import time

    import yade_mcp_bridge
    from yade_mcp_bridge.gui import application

    del globals()["_serve"]
    # It has done its work at start-up, and would leave child interpreters waiting at a prompt.
    os.environ.pop("PYTHONINSPECT", None)
    token = os.environ.pop("YADE_MCP_BRIDGE_TOKEN", None)
    yade_mcp_bridge.start(host="127.0.0.1", port=int(sys.argv[1]) if sys.argv[1:] else 9002, token=token)
    app = application()
    while app is None:
        time.sleep(3600)
    app.setQuitOnLastWindowClosed(False)
    while True:
        app.exec()


_serve()
