package account

import (
	"context"
	"regexp"
	"strings"

	"stagger/internal/app"
	"stagger/internal/rules"
)

// AddressField is the host that the GM has picked for the players' links.
var AddressField = rules.Field{Name: "address", Label: "Address for the phones", Max: 100}

var hostAndPort = regexp.MustCompile(`^(?:[a-z0-9](?:[a-z0-9.-]*[a-z0-9])?|\[[0-9a-f:]+\])(?::\d{1,5})?$`)

// PhonesAddress is that host, perhaps with a port. It is "" until the GM picks one.
func PhonesAddress(ctx context.Context, a *app.App) (string, error) {
	return app.Read(ctx, a, func(tx *app.Tx) (string, error) { return tx.DB.PhonesAddress() })
}

// SetPhonesAddress picks one. With nothing typed, the server picks again.
func SetPhonesAddress(ctx context.Context, a *app.App, typed string) error {
	read, problems := AddressField.Read(rules.Text(typed))
	if problems != nil {
		return problems
	}
	address := strings.TrimSuffix(strings.TrimPrefix(strings.ToLower(read.Text()), "http://"), "/")
	if address != "" && !hostAndPort.MatchString(address) {
		return rules.Invalid(AddressField.Name, "use a host with or without its port, such as 192.168.1.20:8080")
	}
	return a.Write(ctx, func(tx *app.Tx) error { return tx.DB.SetPhonesAddress(address) })
}
