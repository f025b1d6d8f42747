package bill

import (
	"slices"

	"tierproof/internal/catalog/field"
)

func (r *reckoning) meetNeed(i int) {
	m, s, needed := r.basis.at(i), r.offer.supplies[i], r.amounts[i]
	size, sizeTerm := r.least(s.included)
	ceiling, ceilingTerm := r.least(s.ceilings)
	// A size is one machine, and its fee is for all of it. A tier's amount is where its rate starts.
	charged := s.rated() && needed.Known() && !r.offer.size
	switch {
	case needed.Compare(ceiling) > 0:
		r.refuse(OverLimit, m.Field, ceilingTerm)
	case sizeTerm != nil && needed.Compare(size) <= 0:
		r.add(Line{Kind: NeedLine, Field: m.Field, Quantity: needed, Unit: m.Kind.BaseUnit(), Cost: Money{zero}}, nil, sizeTerm)
	case charged && sizeTerm != nil:
		r.include(m, size, sizeTerm)
		r.chargeBeyond(i, size, sizeTerm)
	case charged:
		r.chargeBeyond(i, zero, ceilingTerm)
	case ceilingTerm != nil:
		if sizeTerm != nil {
			r.doubt(UnknownRate, m.Field, ceilingTerm)
		}
		r.stayUnder(m, needed, ceilingTerm)
	case sizeTerm != nil:
		r.refuse(OverLimit, m.Field, sizeTerm)
	case m.Field == field.Projects && needed.Known() && r.fee != nil && r.fee.perProject:
		// The fee has paid for each.
	default:
		r.cannotTell(Silent, m.Field, nil)
	}
}

// nameUnaskedResource marks a plan that charges for all memory or vCPUs, where the workload does not say how much it needs.
func (r *reckoning) nameUnaskedResource(i int) {
	if s := r.offer.supplies[i]; s.rated() && len(s.included) == 0 && !r.offer.size {
		r.doubt(UnaskedResource, r.basis.at(i).Field, s.firstRate().term)
	}
}

// checkFacts holds the whole product against the facts that are asked for, and gives the values that meet them.
func (r *reckoning) checkFacts(t *Tariff) (met []*Term) {
	r.outcome = outcome{verdict: Fits}
	for _, wanted := range r.facts {
		var stated, matching *Term
		for _, term := range t.facts {
			if term.Field != wanted.Field {
				continue
			}
			stated = term
			if matching == nil && wanted.isMetBy(term.Text) {
				matching = term
			}
		}
		switch {
		case matching != nil:
			if r.detailed {
				met = append(met, matching)
			}
		case stated == nil:
			r.cannotTell(Silent, wanted.Field, nil)
		case wanted.Kind == field.Words:
			// We may not have all of a vendor's places.
			r.cannotTell(NoSuchPlace, wanted.Field, nil)
		default:
			r.refuse(Unmet, wanted.Field, stated)
		}
	}
	return met
}

func (w wantedFact) isMetBy(text string) bool {
	if w.Kind != field.Words {
		return text == w.text
	}
	return field.NamesPlace(text, w.text)
}

// sellsIn reports whether a region's prices may be those of the places that are asked for.
func (d *Demand) sellsIn(region string) bool {
	return !slices.ContainsFunc(d.facts, func(w wantedFact) bool { return w.Kind == field.Words && !w.isMetBy(region) })
}
