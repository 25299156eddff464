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
	"sync"
	"time"

	"stagger/internal/app"
	"stagger/internal/app/account"
	"stagger/internal/app/pictures"
	"stagger/internal/datadir"
	"stagger/internal/datadir/backups"
	"stagger/internal/handlers"
	"stagger/internal/handlers/middleware"
	"stagger/internal/handlers/web"
	"stagger/internal/lan"
)

// shutdownLimit is how long requests under way get to finish. Docker waits 10 seconds before it kills.
const shutdownLimit = 5 * time.Second

type serveFlags struct{ addr, data, baseURL, proxies string }

var serveCommand = command{
	name: "serve", summary: "run the server (the default)",
	prepare: func(flags *flag.FlagSet) runner {
		var f serveFlags
		addrFlag(flags, &f.addr)
		flags.StringVar(&f.baseURL, "base-url", os.Getenv("STAGGER_BASE_URL"), "the `URL` in join links; also STAGGER_BASE_URL")
		flags.StringVar(&f.proxies, "trusted-proxy", os.Getenv("STAGGER_TRUSTED_PROXY"),
			"the reverse proxies' addresses or ranges, as a `LIST` with commas; also STAGGER_TRUSTED_PROXY")
		dataFlag(flags, &f.data)
		return func(ctx context.Context, console console, _ string) error { return serve(ctx, console, f) }
	},
}

func addrFlag(flags *flag.FlagSet, addr *string) {
	flags.StringVar(addr, "addr", cmp.Or(os.Getenv("STAGGER_ADDR"), ":8080"), "the `ADDRESS` that the server listens on; also STAGGER_ADDR")
}

func serve(ctx context.Context, console console, flags serveFlags) (err error) {
	ctx, stop := untilSignal(ctx)
	defer stop()
	config := web.Config{BaseURL: flags.baseURL, Deadlines: middleware.UsualDeadlines, Log: slog.New(slog.NewTextHandler(console.err, nil))}
	if u, err := url.Parse(flags.baseURL); flags.baseURL != "" && (err != nil || u.Host == "" || (u.Scheme != "http" && u.Scheme != "https")) {
		return fmt.Errorf("--base-url %q is not an address such as http://192.168.1.20:8080", flags.baseURL)
	}
	config.Proxies, err = middleware.ParseProxies(flags.proxies)
	if err != nil {
		return fmt.Errorf("--trusted-proxy: %w", err)
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", flags.addr)
	if err != nil {
		return fmt.Errorf("cannot listen on %s; pick another with --addr: %w", flags.addr, err)
	}
	defer func() { _ = listener.Close() }()
	bound := listener.Addr().(*net.TCPAddr)
	config.LAN = func() lan.Network { return lan.Of(bound.IP) }

	folder, err := datadir.At(flags.data)
	if err != nil {
		return err
	}
	data, err := folder.Open(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, data.Close()) }()
	config.SessionKey = data.SessionKey
	config.RestoreCommand = folder.RestoreCommand("FILE")
	a := app.New(data.DB, systems)
	code, err := account.SetupCode(ctx, a)
	if err != nil {
		return err
	}
	_, _ = fmt.Fprint(console.out, greeting(bound, folder, flags.baseURL, code))
	config.Log.Info("started", "version", release(), "address", bound.String())

	var background sync.WaitGroup
	defer background.Wait()
	keeping, cancel := context.WithCancel(ctx)
	defer cancel()
	background.Go(func() { backups.Of(data.DB).RunSchedule(keeping, config.Log) })
	background.Go(func() { pictures.RunSweeps(keeping, a, config.Log) })
	return serveUntilDone(ctx, listener, newServer(a, config), config.Log)
}

func newServer(a *app.App, config web.Config) *http.Server {
	server := &http.Server{
		Handler: handlers.New(a, config),
		// No WriteTimeout, which would cut the streams. The handlers set a deadline for each write.
		ReadTimeout:    config.Deadlines.Receive,
		IdleTimeout:    config.Deadlines.Idle,
		MaxHeaderBytes: 64 << 10,
		ErrorLog:       slog.NewLogLogger(config.Log.Handler(), slog.LevelWarn),
	}
	server.RegisterOnShutdown(a.Live.Close)
	return server
}

func serveUntilDone(ctx context.Context, listener net.Listener, server *http.Server, log *slog.Logger) error {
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
		log.Warn("stopped, cutting off requests that had not finished")
		return server.Close()
	}
	log.Info("stopped")
	return nil
}

func greeting(bound *net.TCPAddr, folder datadir.Folder, baseURL, setupCode string) string {
	at := func(host string) string { return "http://" + net.JoinHostPort(host, fmt.Sprint(bound.Port)) }
	here, phones := at(bound.IP.String()), "cannot reach it: it is not listening on a network"
	if bound.IP.IsUnspecified() {
		here = at("localhost")
	}
	network := lan.Of(bound.IP)
	if network.Best() != "" {
		phones = at(network.Best())
	}
	if network.InContainer {
		phones += " (in a container, they may need the address of the computer that runs it)"
	}
	var b strings.Builder
	fmt.Fprintf(&b, "Stagger is running, with its data in %s\n", folder)
	fmt.Fprintf(&b, "  Open:    %s\n  Phones:  %s\n", here, cmp.Or(baseURL, phones))
	if setupCode != "" {
		fmt.Fprintf(&b, "  Setup code: %s (the first page asks for it)\n", setupCode)
	}
	return b.String()
}
