package main

import (
	"context"
	"net"

	"tierproof/internal/demo"
)

func (s *service) loadDemo(ctx context.Context) error {
	_, port, _ := net.SplitHostPort(s.listener.Addr().String())
	_, err := demo.Import(ctx, s.pool, s.fields, port)
	return err
}
