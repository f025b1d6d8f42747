package site

import (
	"context"

	"tierproof/internal/serve/method"
	"tierproof/web/sampleview"
	"tierproof/web/siteview"
)

func (s *Site) mountMethod() {
	s.mount("/methodology", func(_ context.Context, v *visit) (reply, error) {
		return html(siteview.Methodology(v.Page, v.Settings.Mode, method.Current(), sampleview.Method(v.Page))), nil
	})
	s.mount("/policy", func(_ context.Context, v *visit) (reply, error) {
		return html(siteview.Policy(v.Page, method.Current())), nil
	})
}
