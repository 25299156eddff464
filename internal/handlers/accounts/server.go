package accounts

import (
	"github.com/labstack/echo/v4"

	"stagger/internal/app/account"
	"stagger/internal/handlers/web"
	"stagger/internal/rules"
	"stagger/internal/views/accountpage"
	"stagger/internal/views/forms"
)

func (s *server) adminRoutes(gm web.Router, limited echo.MiddlewareFunc) {
	gm.Get("/server", s.serverPage)
	gm.With(limited).Post("/server/password", s.changePassword)
	gm.Post("/server/address", s.pickAddress)
	gm.Get("/server/backup", s.freshBackup)
	gm.Get("/server/backups/:name", s.keptBackup)
}

func (s *server) serverPage(c echo.Context) error { return s.showServer(c, forms.Form{}, forms.Form{}) }

func (s *server) showServer(c echo.Context, password, address forms.Form) error {
	kept, err := s.App.Backups().List()
	if err != nil {
		return err
	}
	picked, err := account.PhonesAddress(c.Request().Context(), s.App)
	if err != nil {
		return err
	}
	address.Values = rules.Values{account.AddressField.Name: rules.Text(picked)}.With(address.Values)
	choice := accountpage.Address{Form: address, Hosts: s.LAN().Hosts, Fixed: s.BaseURL}
	page := accountpage.Server(password, c.QueryParams().Has("changed"), choice, kept, s.RestoreCommand)
	return web.Render(c, max(web.Status(password), web.Status(address)), page)
}

func (s *server) pickAddress(c echo.Context) error {
	err := account.SetPhonesAddress(c.Request().Context(), s.App, web.Typed(c, account.AddressField.Name))
	if problems := web.Problems(err); problems != nil {
		typed := web.Values(c, rules.Fields{account.AddressField})
		return s.showServer(c, forms.Form{}, forms.Form{Values: typed, Problems: problems})
	}
	return web.GoOn(c, err, "/server#address")
}

func (s *server) changePassword(c echo.Context) error {
	if problems := mistyped(c); problems != nil {
		return s.showServer(c, forms.Form{Problems: problems}, forms.Form{})
	}
	token, err := account.ChangePassword(c.Request().Context(), s.App, web.Typed(c, "old"), web.Typed(c, "password"))
	s.logAttempt(c, "password change", err)
	if problems := web.Problems(err); problems != nil {
		return s.showServer(c, forms.Form{Problems: problems}, forms.Form{})
	}
	return enter(c, token, "/server?changed", err)
}
