package main

import (
	"context"
	"flag"
	"fmt"
	"net"
	"net/http"
	"time"
)

const healthLimit = 4 * time.Second

var healthCommand = command{
	name: "health", summary: "ask the server on this machine whether it is well",
	prepare: func(flags *flag.FlagSet) runner {
		var addr string
		addrFlag(flags, &addr)
		return func(ctx context.Context, console console, _ string) error {
			if err := askHealth(ctx, addr); err != nil {
				return exit{1, fmt.Errorf("not healthy: %w", err)} // Docker reserves status 2
			}
			_, err := fmt.Fprintln(console.out, "ok")
			return err
		}
	},
}

// askHealth only ever talks to the loopback address, on the port that the server listens on.
func askHealth(ctx context.Context, addr string) error {
	host, port, err := net.SplitHostPort(addr)
	if err != nil {
		return err
	}
	if !net.ParseIP(host).IsLoopback() {
		host = "127.0.0.1"
	}
	ctx, cancel := context.WithTimeout(ctx, healthLimit)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+net.JoinHostPort(host, port)+"/healthz", nil)
	if err != nil {
		return err
	}
	// A bare transport follows no redirect, and takes no proxy from the environment.
	response, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s answered %s", request.URL, response.Status)
	}
	return nil
}
