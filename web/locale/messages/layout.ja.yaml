layout.skip: 本文へ移動
layout.demo: デモデータです。このサイトの事業者と料金はすべて架空のものです。
layout.tagline: 開発者向けサービスの料金と無料枠を、出典と確認日つきで掲載しています。
layout.caution: 料金や条件は変わることがあります。契約の前にリンク先のページをご確認ください。
layout.contact: お問い合わせ
nav.main: メイン
nav.compare: 比較
nav.changes: 変更履歴
nav.methodology: 調査方法
nav.data: オープンデータ
nav.about: このサイトについて
nav.policy: 編集方針
nav.bot: クローラーについて
nav.follow: データとフィード
nav.feed: Atom フィード
nav.openapi: OpenAPI 定義
search.label: サービスを検索
search.short: 検索

unavailable.title: このページは一時的に表示できません
unavailable.lead: データを読み込めませんでした。しばらくしてからもう一度お試しください。

pager.label: ページ送り
pager.previous: 前へ
pager.next: 次へ
pager.page: "{{.Page}}ページ目"

not_found.title: ページが見つかりません
not_found.lead: アドレスが間違っているか、掲載していないサービスの可能性があります。
not_found.near: もしかして
