changes.of: "{{.Scope}}の変更履歴"
changes.lead: 人が確認した事業者の変更と、当サイト自身の訂正の記録です。
changes.follow: この変更履歴を Atom フィードで購読
changes.everything: すべて
changes.all: すべての変更
changes.none: 変更はまだありません。ページの最初の読み取りは起点であり、変更には数えません。

change.headline: "{{.Subject}}：{{.Values}}（{{.Verdict}}）"
change.price_up: 値上げ
change.price_down: 値下げ
change.up: 引き上げ
change.down: 引き下げ
change.change: 変更
change.retired: 掲載終了
change.correction: 当サイトの訂正
change.retracted: 当サイトの訂正：撤回
change.misread: 当サイトの読み誤り
change.ours: 当サイトの誤りの訂正です。事業者による変更ではありません。
change.was: 変更前
change.now: 変更後
