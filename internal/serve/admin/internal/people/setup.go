package people

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog"
	"tierproof/internal/serve/admin/internal/kit"
	"tierproof/internal/system/account"
	"tierproof/internal/system/settings"
	"tierproof/web/adminview"
)

// SetupPath returns the path of a one-time link to first-run set-up, or "" once the site has an admin.
func (p Pages) SetupPath(ctx context.Context) (string, error) {
	token, err := account.IssueSetupToken(ctx, p.DB, p.Now())
	if errors.Is(err, account.ErrSetUp) {
		return "", nil
	}
	return kit.Prefix + "/setup?token=" + token, err
}

func (p Pages) MountSetup(r kit.Routes) {
	r = r.ForAnyone()
	r.Get("/setup", p.withSetupToken(p.showSetup))
	r.WithUploads(catalog.MaxFileSize).Post("/setup", p.withSetupToken(p.setUp))
}

func (p Pages) withSetupToken(next kit.Handler) kit.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		err := account.CheckSetupToken(r.Context(), p.DB, kit.FormOf(r).Get("token"), p.Now())
		if err == nil {
			err = next(w, r)
		}
		if errors.Is(err, account.ErrSetUp) || errors.Is(err, account.ErrSetupToken) {
			return kit.Refuse(http.StatusForbidden, "%s", adminview.Sentence(err.Error()))
		}
		return err
	}
}

func (p Pages) showSetup(w http.ResponseWriter, r *http.Request) error {
	form := kit.FormOf(r)
	form.Default("base_url", kit.OwnAddress(r))
	form.Default("start", adminview.StartEmpty)
	return p.Render(w, r, "Set up", adminview.Setup(form, p.BaseURL, p.LoadDemo != nil))
}

func (p Pages) setUp(w http.ResponseWriter, r *http.Request) error {
	ctx, form := r.Context(), kit.FormOf(r)
	site, err := settings.Load(ctx, p.DB)
	if err != nil {
		return err
	}
	email, password := credentials(form)
	p.ReadLocation(form, &site)
	products, err := p.firstProducts(r)
	if err != nil {
		return err
	}
	if !form.OK() {
		return p.showSetup(w, r)
	}

	var admin account.Account
	err = p.AuditedAs(r, "set up", func(tx pgx.Tx, event *account.Event) (err error) {
		if admin, err = account.CreateFirstAdmin(ctx, tx, form.Get("token"), email, password, p.Now()); err != nil {
			return err
		}
		if err := settings.Save(ctx, tx, site); err != nil {
			return err
		}
		summary, err := catalog.Import(ctx, tx, products)
		event.AccountID, event.Subject, event.Detail = admin.ID, site.BaseURL, summary.String()
		return err
	})
	if errors.Is(err, account.ErrEmailTaken) {
		form.Check("email", err)
		return p.showSetup(w, r)
	}
	if err == nil {
		err = p.startSession(w, r, admin)
	}
	if err != nil {
		return err
	}

	if form.Get("start") == adminview.StartDemo {
		// The link is spent, so a closed tab must not leave half a demo.
		if err := p.LoadDemo(context.WithoutCancel(ctx)); err != nil {
			return fmt.Errorf("load the demo vendors: %w", err)
		}
		return kit.Redirect(w, r, kit.QueuePath, "The site is set up, and the demo vendors have been read.")
	}
	notice := fmt.Sprintf("The site is set up, with %s in the catalog.", adminview.Count(len(products), "product"))
	return kit.Redirect(w, r, kit.CatalogPath, notice)
}

// firstProducts returns the catalog that set-up was asked to start from.
func (p Pages) firstProducts(r *http.Request) ([]catalog.Product, error) {
	switch start := kit.FormOf(r).Get("start"); {
	case start == adminview.StartStarter:
		return catalog.Starter(p.Fields)
	case start == adminview.StartFile:
		return p.UploadedCatalog(r), nil
	case start == adminview.StartEmpty, start == adminview.StartDemo && p.LoadDemo != nil:
	default:
		kit.FormOf(r).Refuse("start", "choose what to start with")
	}
	return nil, nil
}
