package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"

	"stagger/internal/app"
	"stagger/internal/db"
	"stagger/internal/handlers"
)

const shutdownLimit = 5 * time.Second

type serveFlags struct{ addr, data, baseURL string }

var serveCommand = command{
	name: "serve", summary: "run the server (the default)",
	prepare: func(flags *flag.FlagSet) runner {
		var f serveFlags
		flags.StringVar(&f.addr, "addr", cmp.Or(os.Getenv("STAGGER_ADDR"), ":8080"), "the `ADDRESS` to listen on; also STAGGER_ADDR")
		flags.StringVar(&f.baseURL, "base-url", os.Getenv("STAGGER_BASE_URL"), "the `URL` in join links; also STAGGER_BASE_URL")
		dataFlag(flags, &f.data)
		return func(ctx context.Context, console console, _ string) error { return serve(ctx, console, f) }
	},
}

func serve(ctx context.Context, console console, flags serveFlags) (err error) {
	if u, err := url.Parse(flags.baseURL); flags.baseURL != "" && (err != nil || u.Host == "" || (u.Scheme != "http" && u.Scheme != "https")) {
		return fmt.Errorf("--base-url %q is not an address such as http://192.168.1.20:8080", flags.baseURL)
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", flags.addr)
	if err != nil {
		return fmt.Errorf("cannot listen on %s; pick another with --addr: %w", flags.addr, err)
	}
	defer func() { _ = listener.Close() }()
	key, err := sessionKey(flags.data)
	if err != nil {
		return err
	}
	database, err := db.Open(ctx, databasePath(flags.data))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, database.Close()) }()

	a, bound := app.New(database, systems), listener.Addr().(*net.TCPAddr)
	log := slog.New(slog.NewTextHandler(console.err, nil))
	server := &http.Server{
		Handler: handlers.New(a, handlers.Config{SessionKey: key, BaseURL: flags.baseURL, LANHost: func() string { return lanHost(bound) }, Log: log}),
		// No WriteTimeout, which would cut the streams. They set a deadline for each message.
		ReadHeaderTimeout: 10 * time.Second,
		IdleTimeout:       2 * time.Minute,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	server.RegisterOnShutdown(a.Live.Close)
	code, err := a.SetupCode(ctx)
	if err != nil {
		return err
	}
	_, _ = fmt.Fprint(console.out, greeting(bound, flags, code))

	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	last, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownLimit)
	defer cancel()
	if server.Shutdown(last) != nil {
		return server.Close()
	}
	return nil
}

func greeting(bound *net.TCPAddr, flags serveFlags, setupCode string) string {
	at := func(host string) string { return "http://" + net.JoinHostPort(host, fmt.Sprint(bound.Port)) }
	here, phones := at(bound.IP.String()), "cannot reach it: it is not listening on a network"
	if bound.IP.IsUnspecified() {
		here = at("localhost")
	}
	if lan := lanHost(bound); lan != "" {
		phones = at(lan)
	}
	var b strings.Builder
	fmt.Fprintf(&b, "Stagger is running, with its data in %s\n  Open:    %s\n  Phones:  %s\n", flags.data, here, cmp.Or(flags.baseURL, phones))
	if setupCode != "" {
		fmt.Fprintf(&b, "  Setup code: %s (the first page asks for it)\n", setupCode)
	}
	return b.String()
}
