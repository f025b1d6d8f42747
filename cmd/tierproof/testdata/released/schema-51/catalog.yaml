products:
  - slug: brindle-ci
    name: Brindle CI
    homepage: http://brindle-ci.localhost:18090
    category: ci-runner
    sources:
      - url: http://brindle-ci.localhost:18090/pricing.md
  - slug: cinderbay
    name: Cinderbay
    homepage: http://cinderbay.localhost:18090
    category: sandbox
    sources:
      - url: http://cinderbay.localhost:18090/prices.json
        mapping:
          plans: $.sizes[*]
          name: name
          kind: size
          fields:
            vcpu: vcpus
            memory:
              path: memory_gb
              unit: GB
            price_hourly:
              path: price_per_hour
              unit_path: currency
  - slug: driftleaf
    name: Driftleaf
    homepage: http://driftleaf.localhost:18090
    category: static-site
    sources:
      - url: http://driftleaf.localhost:18090/pricing
  - slug: dunecell
    name: Dunecell
    homepage: http://dunecell.localhost:18090
    category: sandbox
    sources:
      - url: http://dunecell.localhost:18090/pricing
  - slug: emberdeck
    name: Emberdeck
    homepage: http://emberdeck.localhost:18090
    category: app-server
    sources:
      - url: http://emberdeck.localhost:18090/docs/plans-and-pricing
  - slug: fernhost
    name: Fernhost
    homepage: http://fernhost.localhost:18090
    category: static-site
    sources:
      - url: http://fernhost.localhost:18090/pricing
  - slug: hushforge
    name: Hushforge
    homepage: http://hushforge.localhost:18090
    category: ci-runner
    sources:
      - url: http://hushforge.localhost:18090/pricing
  - slug: inkmoth
    name: Inkmoth
    homepage: http://inkmoth.localhost:18090
    category: static-site
    sources:
      - url: http://inkmoth.localhost:18090/pricing.md
  - slug: kilnrun
    name: Kilnrun
    homepage: http://kilnrun.localhost:18090
    category: ci-runner
    sources:
      - url: http://kilnrun.localhost:18090/pricing
  - slug: larkbuild
    name: Larkbuild
    homepage: http://larkbuild.localhost:18090
    category: ci-runner
    sources:
      - url: http://larkbuild.localhost:18090/pricing
  - slug: mosspier
    name: Mosspier
    homepage: http://mosspier.localhost:18090
    category: static-site
    sources:
      - url: http://mosspier.localhost:18090/pricing
  - slug: nordkiefer
    name: Nordkiefer Cloud
    homepage: http://nordkiefer.localhost:18090
    category: vps
    sources:
      - url: http://nordkiefer.localhost:18090/preise
  - slug: otterledge
    name: Otterledge Postgres
    homepage: http://otterledge.localhost:18090
    category: sql-database
    sources:
      - url: http://otterledge.localhost:18090/pricing
  - slug: pagewren
    name: Pagewren
    homepage: http://pagewren.localhost:18090
    category: static-site
    sources:
      - url: http://pagewren.localhost:18090/pricing
  - slug: pebblepod
    name: Pebblepod
    homepage: http://pebblepod.localhost:18090
    category: sandbox
    sources:
      - url: http://pebblepod.localhost:18090/pricing
  - slug: sorapage
    name: そらページ
    homepage: http://sorapage.localhost:18090
    category: static-site
    probe: http://sorapage.localhost:18090/
    sources:
      - url: http://sorapage.localhost:18090/pricing
  - slug: tidewell
    name: Tidewell SQL
    homepage: http://tidewell.localhost:18090
    category: sql-database
    sources:
      - url: http://tidewell.localhost:18090/pricing
  - slug: wickergate
    name: Wickergate
    homepage: http://wickergate.localhost:18090
    category: auth
    sources:
      - url: http://wickergate.localhost:18090/pricing
