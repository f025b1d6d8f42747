package admin

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/account"
	"tierproof/internal/catalog"
	"tierproof/internal/settings"
	"tierproof/web/adminview"
)

// SetupPath returns the path of a one-time link to first-run set-up, or "" once the site has an admin.
func (p *Panel) SetupPath(ctx context.Context) (string, error) {
	token, err := account.IssueSetupToken(ctx, p.DB, p.Now())
	if errors.Is(err, account.ErrSetUp) {
		return "", nil
	}
	return prefix + "/setup?token=" + token, err
}

func (p *Panel) mountSetup(r routes) {
	r = r.forAnyone()
	r.get("/setup", p.withSetupToken(p.showSetup))
	r.withUploads(catalog.MaxFileSize).post("/setup", p.withSetupToken(p.setUp))
}

func (p *Panel) withSetupToken(next handler) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		err := account.CheckSetupToken(r.Context(), p.DB, formOf(r).Get("token"), p.Now())
		if err == nil {
			err = next(w, r)
		}
		if errors.Is(err, account.ErrSetUp) || errors.Is(err, account.ErrSetupToken) {
			return refuse(http.StatusForbidden, "%s", adminview.Sentence(err.Error()))
		}
		return err
	}
}

func (p *Panel) showSetup(w http.ResponseWriter, r *http.Request) error {
	form := formOf(r)
	form.Default("base_url", ownAddress(r))
	form.Default("start", adminview.StartEmpty)
	return p.render(w, r, "Set up", adminview.Setup(form, p.BaseURL, p.LoadDemo != nil))
}

func (p *Panel) setUp(w http.ResponseWriter, r *http.Request) error {
	ctx, form := r.Context(), formOf(r)
	site, err := settings.Load(ctx, p.DB)
	if err != nil {
		return err
	}
	email, password := credentials(form)
	p.readLocation(form, &site)
	products, err := p.firstProducts(r)
	if err != nil {
		return err
	}
	if !form.OK() {
		return p.showSetup(w, r)
	}

	var admin account.Account
	err = p.auditedAs(r, "set up", func(tx pgx.Tx, event *account.Event) (err error) {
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
		return redirect(w, r, queuePath, "The site is set up, and the demo vendors have been read.")
	}
	return redirect(w, r, catalogPath, fmt.Sprintf("The site is set up, with %s in the catalog.", adminview.Count(len(products), "product")))
}

// firstProducts returns the catalog that set-up was asked to start from.
func (p *Panel) firstProducts(r *http.Request) ([]catalog.Product, error) {
	switch start := formOf(r).Get("start"); {
	case start == adminview.StartStarter:
		return catalog.Starter(p.Fields)
	case start == adminview.StartFile:
		return p.uploadedCatalog(r), nil
	case start == adminview.StartEmpty, start == adminview.StartDemo && p.LoadDemo != nil:
	default:
		formOf(r).Refuse("start", "choose what to start with")
	}
	return nil, nil
}
