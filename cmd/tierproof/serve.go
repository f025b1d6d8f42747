package main

import (
	"context"
	"fmt"
	"net"

	"tierproof/internal/server"
)

type serveCommand struct{}

func (serveCommand) Run(ctx context.Context, a *app) error {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", a.config.Server.Listen)
	if err != nil {
		return fmt.Errorf("%w: choose another address with --listen", err)
	}
	defer listener.Close()
	if err := a.connect(ctx); err != nil {
		return err
	}
	fmt.Fprintf(a.stdout, "Tierproof is serving on http://%s\n", listener.Addr())
	return server.Serve(ctx, listener, server.Health(a.pool), a.log)
}
