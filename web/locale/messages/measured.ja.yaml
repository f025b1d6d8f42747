probe.method: "東京から {{.URL}} に、毎回新しい接続で{{.Requests}}回リクエストしました。"
probe.no_code: 拠点コードなし
probe.times: "接続 {{.Connect}} ms、最初のバイトまで {{.FirstByte}} ms"
probe.reason.codes_in_japan: すべての応答に日本国内の配信拠点のコードがありました。
probe.reason.near_in_japan: "DNS の逆引きが日本を示し、最初のバイトは毎回 {{.Near}} ms 未満で届きました。"
probe.reason.far_abroad: "DNS の逆引きが毎回同じ国外のリージョンを示し、接続には毎回 {{.Far}} ms 以上かかりました。"
probe.reason.incomplete: 有効な応答を得られないリクエストがありました。
probe.reason.code_abroad: 国外の拠点コードを含む応答がありました。日本に拠点がないとは限りません。
probe.reason.code_missing: 拠点コードは一部の応答にしかありませんでした。
probe.reason.region_unknown: 拠点コードがなく、DNS の逆引きでもリージョンが分からない回がありました。
probe.reason.regions_mixed: 拠点コードがなく、DNS の逆引きが示すリージョンも一致しませんでした。
probe.reason.too_slow_for_yes: "DNS の逆引きは日本を示しましたが、最初のバイトまで {{.Near}} ms 以上かかった回がありました。"
probe.reason.too_quick_for_no: "DNS の逆引きは国外を示しましたが、{{.Far}} ms 未満で接続できた回がありました。"

own.title: 当サイト独自の調査
own.intro: 大切な情報の中には、事業者のページに載っていないものもあります。当サイトは次の3つの方法で調べます。どの結果も担当者が確認するまでは掲載せず、掲載するときは方法と日付を添えます。
own.probe.title: 東京からの測定
own.probe.how: "静的サイトホスティングの事業者がサーバーの所在地を公表していない場合、東京のマシンから{{.Days}}日ごとに測定します。そのサービスの標準ドメイン上のサイトに毎回新しい接続で{{.Requests}}回リクエストし、応答ヘッダー（{{.Headers}}）から配信拠点のコードを読み取ります。時間は接続の開始から計ります。"
own.probe.codes: "{{.Requests}}回すべての応答に NRT や KIX など日本国内のコードがあれば「あり」とします。"
own.probe.near: "どの応答にもコードがなく、DNS の逆引きが日本を示し、最初のバイトが毎回 {{.Near}} ms 未満で届けば「あり」とします。"
own.probe.far: "どの応答にもコードがなく、DNS の逆引きが毎回同じ国外のリージョンを示し、接続に毎回 {{.Far}} ms 以上かかれば「なし」とします。"
own.probe.else: それ以外はすべて「未確認」です。国外のコードが返った場合も同じです。日本に拠点があっても、一部の利用者を別の拠点へ振り分けることがあるためです。
own.probe.after: 承認された結果は日本語版のランキングに反映します。その後の測定で結果が同じなら、確認日だけを更新します。事業者が所在地を公表した時点で、その記載を引用し、測定はやめます。
own.account.title: 当サイトのアカウントでの確認
own.account.how: カード登録の要否と、管理画面が日本語かどうかの2点に限り、レビュー担当者が当サイトのアカウントで確かめた結果を根拠にできます。認めるのは事業者のページに記載がない間だけです。確認の方法と日付を掲載し、スクリーンショットは掲載しません。
own.samples.made: 比較するすべてのサービスに同じスクリプトと同じ条件を与えます。どちらも最初のサンプルが登録された後は変更できません。サンプルは各サービス自身の AI による出力で、「AI生成」と表示します。
own.samples.scored: "採点者には、メタデータを取り除いたサンプルを A、B、C…という名前で、一人ずつ無作為な順序で示します。採点者はすべてのサンプルに{{.Min}}〜{{.Max}}点を付けます。サンプルを登録した人はそのセットを採点できません。サービス名と他の人の点数は採点の締め切りまで伏せます。ただし、透かしや聞き覚えのある声までは隠せません。"
own.samples.shown: 平均点（小数第1位まで）と個々の点数を、ファイルと条件へのリンクとともに掲載します。事業者が公表する数値は、事業者へのリンクとともに製品ページに載せます。サンプルの点数はランキングには使いません。
own.samples.link: サンプルを見る

samples.title: サンプル
samples.lead: 各サービスの AI が同じスクリプトから生成したものを、サービス名を伏せて採点しました。
samples.set_lead: "すべてのサービスに同じスクリプトと条件を与え、どのサービスのものかを知らない採点者が{{.Min}}〜{{.Max}}点で評価しました。"
samples.method: サンプルの作成と採点の方法
samples.none: 公開中のサンプルはまだありません。
samples.medium.audio: 音声
samples.medium.image: 画像
samples.medium.video: 動画
samples.medium.text: テキスト
samples.services: "{{.Count}}サービス"
samples.scorers: "採点者{{.Count}}人"
samples.scores: "{{.Count}}人の平均（{{.Scores}}）"
samples.closed: "{{.Date}}に採点終了"
samples.script: スクリプト
samples.conditions: 条件
samples.results: サンプルと点数
samples.ai: AI生成
samples.of: "{{.Name}} の AI 生成サンプル"
samples.made_with: 使用したモデルなど：
samples.uploaded: 登録日
samples.file: "元のファイル（{{.Size}}）"
samples.prices: 事業者の料金と上限
samples.whole_text: 全文を読む
