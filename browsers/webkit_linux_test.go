package browsers

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"strings"
	"testing"
)

// webDriver speaks the standard WebDriver, over HTTP.
type webDriver struct{ address string }

// virtualScreen starts an X server, and returns its display's name.
func virtualScreen(t *testing.T) string {
	cmd := command(t, "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24")
	out, err := cmd.StdoutPipe()
	check(t, err)
	launch(t, cmd)
	var number int
	_, err = fmt.Fscan(out, &number)
	check(t, err)
	return fmt.Sprint(":", number)
}

func webKit(t *testing.T) driver {
	display, proxy := virtualScreen(t), deadEnd(t).URL
	// The driver cannot pick a port by itself.
	free, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	cmd := command(t, "WebKitWebDriver", "--host=127.0.0.1", fmt.Sprint("--port=", free.Addr().(*net.TCPAddr).Port))
	cmd.Env = append(cmd.Env, "DISPLAY="+display, "http_proxy="+proxy, "https_proxy="+proxy, "no_proxy=127.0.0.1",
		"WEBKIT_DISABLE_COMPOSITING_MODE=1", "NO_AT_BRIDGE=1", "GTK_A11Y=none", "DBUS_SESSION_BUS_ADDRESS=disabled:")
	check(t, free.Close())
	launch(t, cmd)
	eventually(t, func() error {
		conn, err := net.Dial("tcp", free.Addr().String())
		if err != nil {
			return err
		}
		return conn.Close()
	})

	w := &webDriver{"http://" + free.Addr().String() + "/session"}
	reply, err := w.do(order{name: "NewSession"}, arguments{Capabilities: &struct{}{}})
	check(t, err)
	var session struct{ SessionID string }
	check(t, json.Unmarshal(reply, &session))
	w.address += "/" + session.SessionID
	return w
}

func (w *webDriver) do(o order, args arguments) (json.RawMessage, error) {
	body, err := json.Marshal(args)
	if err != nil {
		return nil, err
	}
	client := http.Client{Timeout: patience}
	address := w.address + strings.Replace(o.path, "{id}", args.ID, 1)
	response, err := client.Post(address, "application/json", bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	var reply struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&reply); err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s: %s", o.name, reply.Value)
	}
	return reply.Value, nil
}
