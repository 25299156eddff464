package web

import (
	"slices"

	"github.com/labstack/echo/v4"
)

// A Router adds routes behind some middleware. Echo's groups would add catch-all routes of their own.
type Router struct {
	echo       *echo.Echo
	middleware []echo.MiddlewareFunc
}

// Get adds a route that changes nothing.
func (r Router) Get(path string, handler echo.HandlerFunc) {
	r.echo.GET(path, handler, r.middleware...)
}

// Post adds a route for a form.
func (r Router) Post(path string, handler echo.HandlerFunc) {
	r.echo.POST(path, handler, r.middleware...)
}

// With is the same router with more middleware, which runs after its own.
func (r Router) With(more ...echo.MiddlewareFunc) Router {
	return Router{r.echo, slices.Concat(r.middleware, more)}
}

// Head adds a route that sends no body.
func (r Router) Head(path string, handler echo.HandlerFunc) {
	r.echo.HEAD(path, handler, r.middleware...)
}

// Compressed is the same router with its replies compressed. It must not be used for a stream.
func (r Router) Compressed() Router { return r.With(compress) }
