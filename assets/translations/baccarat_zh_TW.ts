<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
    <context>
        <name>baccarat</name>
        <message>
            <source>This shoe holds only {count} of {card}</source>
            <translation>這靴牌中只有 {count} 張 {card}</translation>
        </message>
        <message>
            <source>A round needs six cards left in the shoe</source>
            <translation>牌靴中須剩下六張牌才能開一局</translation>
        </message>
        <message>
            <source>A trip is 1 to {most} rounds</source>
            <translation>每趟行程為 1 至 {most} 局</translation>
        </message>
        <message>
            <source>A run is 1 to {most} trips</source>
            <translation>每次模擬為 1 至 {most} 趟</translation>
        </message>
        <message>
            <source>Trips times rounds may be at most {most}</source>
            <translation>趟數乘以局數不得超過 {most}</translation>
        </message>
        <message>
            <source>{low} to {high}</source>
            <translation>{low} 至 {high}</translation>
        </message>
        <message>
            <source>; or </source>
            <translation>；或</translation>
        </message>
        <message>
            <source>any round</source>
            <translation>任何一局</translation>
        </message>
        <message>
            <source>{pay} to 1</source>
            <translation>1 賠 {pay}</translation>
        </message>
        <message>
            <source>Push</source>
            <translation>退回注碼</translation>
        </message>
        <message>
            <source>Otherwise</source>
            <translation>其餘情況</translation>
        </message>
        <message>
            <source>{case}: {pay}</source>
            <translation>{case}：{pay}</translation>
        </message>
        <message>
            <source>{case}.</source>
            <translation>{case}。</translation>
        </message>
        <message>
            <source>{case}, unless {other}</source>
            <translation>{case}，但{other}時除外</translation>
        </message>
        <message>
            <source>pays {pay} to 1</source>
            <translation>1 賠 {pay}</translation>
        </message>
        <message>
            <source>up to {pay} to 1</source>
            <translation>最高 1 賠 {pay}</translation>
        </message>
        <message>
            <source>{low} or {high} to 1</source>
            <translation>1 賠 {low} 或 {high}</translation>
        </message>
        <message>
            <source>{terms}, marked</source>
            <translation>{terms}，記帳</translation>
        </message>
        <message>
            <source>{least} and up</source>
            <translation>{least} 起</translation>
        </message>
        <message>
            <source>{word} is not a card: write a rank and a suit, such as 4S or 10H</source>
            <translation>{word} 不是一張牌：請寫出點數和花色，例如 4S 或 10H</translation>
        </message>
        <message>
            <source>Dragon Bonus</source>
            <translation>龍寶, Dragon Bonus</translation>
        </message>
        <message>
            <source>Player Pair</source>
            <translation>閒對</translation>
        </message>
        <message>
            <source>Banker Pair</source>
            <translation>莊對</translation>
        </message>
        <message>
            <source>Either Pair</source>
            <translation>任意對子</translation>
        </message>
        <message>
            <source>Suited Pair</source>
            <translation>同花對子</translation>
        </message>
        <message>
            <source>Perfect Pair</source>
            <translation>完美對子, Perfect Pair</translation>
        </message>
        <message>
            <source>Banker Six</source>
            <translation>莊 6 點</translation>
        </message>
        <message>
            <source>Lucky 6, Tiger, Super 6</source>
            <translation>幸運六, 幸運 6, 老虎, Lucky 6, Tiger, Super 6</translation>
        </message>
        <message>
            <source>Banker 2-Card 6</source>
            <translation>莊兩張 6 點</translation>
        </message>
        <message>
            <source>Small Lucky 6, Small Tiger</source>
            <translation>小幸運 6, 小老虎, Small Lucky 6, Small Tiger</translation>
        </message>
        <message>
            <source>Banker 3-Card 6</source>
            <translation>莊三張 6 點</translation>
        </message>
        <message>
            <source>Big Lucky 6, Big Tiger</source>
            <translation>大幸運 6, 大老虎, Big Lucky 6, Big Tiger</translation>
        </message>
        <message>
            <source>Banker 3-Card 7</source>
            <translation>莊三張 7 點</translation>
        </message>
        <message>
            <source>Dragon 7, Fortune 7</source>
            <translation>龍七, 龍 7, Dragon 7, Fortune 7</translation>
        </message>
        <message>
            <source>Player 3-Card 8</source>
            <translation>閒三張 8 點</translation>
        </message>
        <message>
            <source>Panda 8, Golden 8</source>
            <translation>熊貓 8, Panda 8, Golden 8</translation>
        </message>
        <message>
            <source>Player Seven</source>
            <translation>閒 7 點</translation>
        </message>
        <message>
            <source>Lucky 7</source>
            <translation>幸運七, 幸運 7, Lucky 7</translation>
        </message>
        <message>
            <source>Small</source>
            <translation>小</translation>
        </message>
        <message>
            <source>Big</source>
            <translation>大</translation>
        </message>
        <message>
            <source>Player Bonus</source>
            <translation>閒獎賞</translation>
        </message>
        <message>
            <source>Banker Bonus</source>
            <translation>莊獎賞</translation>
        </message>
        <message>
            <source>7 over 6</source>
            <translation>閒 7 勝莊 6</translation>
        </message>
        <message>
            <source>Super Lucky 7</source>
            <translation>超級幸運 7, Super Lucky 7</translation>
        </message>
        <message>
            <source>Player 3-Card 6</source>
            <translation>閒三張 6 點</translation>
        </message>
        <message>
            <source>Player 2-Card 7</source>
            <translation>閒兩張 7 點</translation>
        </message>
        <message>
            <source>Player 3-Card 7</source>
            <translation>閒三張 7 點</translation>
        </message>
        <message>
            <source>3-Card 6 or 7 Fails</source>
            <translation>三張 6 或 7 點不勝</translation>
        </message>
        <message>
            <source>8 over 6</source>
            <translation>8 點勝 6 點</translation>
        </message>
        <message>
            <source>Natural 9 over 7</source>
            <translation>例牌 9 勝 7</translation>
        </message>
        <message>
            <source>3-Card 9 over 7</source>
            <translation>三張 9 勝 7</translation>
        </message>
        <message>
            <source>3-Card 9 over 1</source>
            <translation>三張 9 勝 1</translation>
        </message>
        <message>
            <source>Player Natural 8</source>
            <translation>閒例牌 8</translation>
        </message>
        <message>
            <source>Player Natural 9</source>
            <translation>閒例牌 9</translation>
        </message>
        <message>
            <source>Banker Natural 8</source>
            <translation>莊例牌 8</translation>
        </message>
        <message>
            <source>Banker Natural 9</source>
            <translation>莊例牌 9</translation>
        </message>
        <message>
            <source>Seven All</source>
            <translation>雙方 7 點</translation>
        </message>
        <message>
            <source>3-Card 9</source>
            <translation>三張 9 點</translation>
        </message>
        <message>
            <source>Sum of Totals</source>
            <translation>點數總和</translation>
        </message>
        <message>
            <source>Pair Ladder</source>
            <translation>對子階梯</translation>
        </message>
        <message>
            <source>All Red</source>
            <translation>全紅</translation>
        </message>
        <message>
            <source>All Black</source>
            <translation>全黑</translation>
        </message>
        <message>
            <source>Tie on 0</source>
            <translation>0 點和</translation>
        </message>
        <message>
            <source>Tie on 1</source>
            <translation>1 點和</translation>
        </message>
        <message>
            <source>Tie on 2</source>
            <translation>2 點和</translation>
        </message>
        <message>
            <source>Tie on 3</source>
            <translation>3 點和</translation>
        </message>
        <message>
            <source>Tie on 4</source>
            <translation>4 點和</translation>
        </message>
        <message>
            <source>Tie on 5</source>
            <translation>5 點和</translation>
        </message>
        <message>
            <source>Tie on 6</source>
            <translation>6 點和</translation>
        </message>
        <message>
            <source>Tie on 7</source>
            <translation>7 點和</translation>
        </message>
        <message>
            <source>Tie on 8</source>
            <translation>8 點和</translation>
        </message>
        <message>
            <source>Tie on 9</source>
            <translation>9 點和</translation>
        </message>
        <message>
            <source>The winner</source>
            <translation>勝方</translation>
        </message>
        <message>
            <source>Player wins</source>
            <translation>閒贏</translation>
        </message>
        <message>
            <source>Banker wins</source>
            <translation>莊贏</translation>
        </message>
        <message>
            <source>it is a tie</source>
            <translation>和局</translation>
        </message>
        <message>
            <source>Player's total</source>
            <translation>閒家點數</translation>
        </message>
        <message>
            <source>Player's total is {values}</source>
            <translation>閒的點數為 {values}</translation>
        </message>
        <message>
            <source>Banker's total</source>
            <translation>莊家點數</translation>
        </message>
        <message>
            <source>Banker's total is {values}</source>
            <translation>莊的點數為 {values}</translation>
        </message>
        <message>
            <source>The margin</source>
            <translation>點數差</translation>
        </message>
        <message>
            <source>the margin is {values}</source>
            <translation>點數差為 {values}</translation>
        </message>
        <message>
            <source>The two totals added</source>
            <translation>雙方點數之和</translation>
        </message>
        <message>
            <source>the sum of the two totals is {values}</source>
            <translation>雙方點數之和為 {values}</translation>
        </message>
        <message>
            <source>Player's number of cards</source>
            <translation>閒的張數</translation>
        </message>
        <message>
            <source>Player has {values} cards</source>
            <translation>閒有 {values} 張牌</translation>
        </message>
        <message>
            <source>Banker's number of cards</source>
            <translation>莊的張數</translation>
        </message>
        <message>
            <source>Banker has {values} cards</source>
            <translation>莊有 {values} 張牌</translation>
        </message>
        <message>
            <source>Cards dealt in all</source>
            <translation>總共發出的張數</translation>
        </message>
        <message>
            <source>{values} cards are dealt</source>
            <translation>共發 {values} 張牌</translation>
        </message>
        <message>
            <source>The winner's total</source>
            <translation>勝方的點數</translation>
        </message>
        <message>
            <source>the winner's total is {values}</source>
            <translation>勝方的點數為 {values}</translation>
        </message>
        <message>
            <source>The winner's number of cards</source>
            <translation>勝方的張數</translation>
        </message>
        <message>
            <source>the winner has {values} cards</source>
            <translation>勝方有 {values} 張牌</translation>
        </message>
        <message>
            <source>The loser's total</source>
            <translation>負方的點數</translation>
        </message>
        <message>
            <source>the loser's total is {values}</source>
            <translation>負方的點數為 {values}</translation>
        </message>
        <message>
            <source>The loser's number of cards</source>
            <translation>負方的張數</translation>
        </message>
        <message>
            <source>the loser has {values} cards</source>
            <translation>負方有 {values} 張牌</translation>
        </message>
        <message>
            <source>Player's first two cards</source>
            <translation>閒的前兩張牌</translation>
        </message>
        <message>
            <source>Player's first two cards make {values}</source>
            <translation>閒的前兩張牌為 {values} 點</translation>
        </message>
        <message>
            <source>Banker's first two cards</source>
            <translation>莊的前兩張牌</translation>
        </message>
        <message>
            <source>Banker's first two cards make {values}</source>
            <translation>莊的前兩張牌為 {values} 點</translation>
        </message>
        <message>
            <source>Player's third card</source>
            <translation>閒的第三張牌</translation>
        </message>
        <message>
            <source>Player's third card counts {values}</source>
            <translation>閒的第三張牌為 {values} 點</translation>
        </message>
        <message>
            <source>Banker's third card</source>
            <translation>莊的第三張牌</translation>
        </message>
        <message>
            <source>Banker's third card counts {values}</source>
            <translation>莊的第三張牌為 {values} 點</translation>
        </message>
        <message>
            <source>The cards' colour</source>
            <translation>牌的顏色</translation>
        </message>
        <message>
            <source>every card is red</source>
            <translation>全部是紅牌</translation>
        </message>
        <message>
            <source>every card is black</source>
            <translation>全部是黑牌</translation>
        </message>
        <message>
            <source>the colours are mixed</source>
            <translation>紅黑都有</translation>
        </message>
        <message>
            <source>A Player pair</source>
            <translation>閒有對子</translation>
        </message>
        <message>
            <source>Player's first two cards share a rank</source>
            <translation>閒的前兩張牌成對</translation>
        </message>
        <message>
            <source>Player has no pair</source>
            <translation>閒沒有對子</translation>
        </message>
        <message>
            <source>A Banker pair</source>
            <translation>莊有對子</translation>
        </message>
        <message>
            <source>Banker's first two cards share a rank</source>
            <translation>莊的前兩張牌成對</translation>
        </message>
        <message>
            <source>Banker has no pair</source>
            <translation>莊沒有對子</translation>
        </message>
        <message>
            <source>Hands with a pair</source>
            <translation>有對子的手數</translation>
        </message>
        <message>
            <source>neither hand has a pair</source>
            <translation>雙方都沒有對子</translation>
        </message>
        <message>
            <source>just one hand has a pair</source>
            <translation>只有一方有對子</translation>
        </message>
        <message>
            <source>both hands have pairs</source>
            <translation>雙方都有對子</translation>
        </message>
        <message>
            <source>Hands with a suited pair</source>
            <translation>有同花對子的手數</translation>
        </message>
        <message>
            <source>neither hand has a suited pair</source>
            <translation>雙方都沒有同花對子</translation>
        </message>
        <message>
            <source>just one hand has a suited pair</source>
            <translation>只有一方有同花對子</translation>
        </message>
        <message>
            <source>both hands have suited pairs</source>
            <translation>雙方都有同花對子</translation>
        </message>
        <message>
            <source>Two pairs of one rank</source>
            <translation>雙方對子相同</translation>
        </message>
        <message>
            <source>both hands are pairs of one rank</source>
            <translation>雙方是相同的對子</translation>
        </message>
        <message>
            <source>the hands are not pairs of one rank</source>
            <translation>雙方不是相同的對子</translation>
        </message>
        <message>
            <source>{side} wins with a two-card {values}</source>
            <translation>{side}以兩張牌 {values} 點獲勝</translation>
        </message>
        <message>
            <source>{side} wins with a three-card {values}</source>
            <translation>{side}以三張牌 {values} 點獲勝</translation>
        </message>
        <message>
            <source>{side} wins with {values}</source>
            <translation>{side}以 {values} 點獲勝</translation>
        </message>
        <message>
            <source>{side} wins with a natural</source>
            <translation>{side}以例牌獲勝</translation>
        </message>
        <message>
            <source>{side} wins by {values}</source>
            <translation>{side}贏 {values} 點</translation>
        </message>
        <message>
            <source>it is a tie on {values}</source>
            <translation>以 {values} 點打和</translation>
        </message>
        <message>
            <source>{side} has a two-card {values}</source>
            <translation>{side}為兩張牌 {values} 點</translation>
        </message>
        <message>
            <source>{side} has a three-card {values}</source>
            <translation>{side}為三張牌 {values} 點</translation>
        </message>
        <message>
            <source>{side} has a natural</source>
            <translation>{side}是例牌</translation>
        </message>
        <message>
            <source>{side} does not win</source>
            <translation>{side}沒有獲勝</translation>
        </message>
        <message>
            <source>either hand wins with {values} against {other}</source>
            <translation>任一方以 {values} 點勝 {other} 點</translation>
        </message>
        <message>
            <source>at least one hand has a pair</source>
            <translation>至少一方有對子</translation>
        </message>
        <message>
            <source>at least one hand has a suited pair</source>
            <translation>至少一方有同花對子</translation>
        </message>
        <message>
            <source>pays 1 to 1 less {percent}% commission</source>
            <translation>1 賠 1，抽水 {percent}%</translation>
        </message>
        <message>
            <source>{percent}% commission</source>
            <translation>佣金 {percent}%</translation>
        </message>
        <message>
            <source>{amount} commission</source>
            <translation>抽水 {amount}</translation>
        </message>
        <message>
            <source>pays 1 to 1; a winning 6 pays 1 to 2</source>
            <translation>1 賠 1；6 點勝出賠一半</translation>
        </message>
        <message>
            <source>Banker 6 pays half</source>
            <translation>莊 6 點贏賠一半</translation>
        </message>
        <message>
            <source>A winning 6 pays half</source>
            <translation>6 點勝出賠一半</translation>
        </message>
        <message>
            <source>pays 1 to 1; a winning three-card 7 pushes</source>
            <translation>1 賠 1；三張 7 點勝出退回注碼</translation>
        </message>
        <message>
            <source>A three-card 7 pushes</source>
            <translation>三張 7 點退回注碼</translation>
        </message>
        <message>
            <source>Player</source>
            <translation>閒</translation>
        </message>
        <message>
            <source>Banker</source>
            <translation>莊</translation>
        </message>
        <message>
            <source>Tie</source>
            <translation>和</translation>
        </message>
        <message>
            <source>Big eye boy</source>
            <translation>大眼仔</translation>
        </message>
        <message>
            <source>Small road</source>
            <translation>小路</translation>
        </message>
        <message>
            <source>Cockroach pig</source>
            <translation>曱甴路</translation>
        </message>
        <message>
            <source>Bead plate</source>
            <translation>珠盤路</translation>
        </message>
        <message>
            <source>Big road</source>
            <translation>大路</translation>
        </message>
        <message>
            <source>Red: a new column began, and the two compared columns are both {last} long.</source>
            <translation>紅：新開一列，所比較的兩列長度都是 {last}。</translation>
        </message>
        <message>
            <source>Blue: a new column began, and the two compared columns are {other} and {last} long.</source>
            <translation>藍：新開一列，所比較的兩列長度分別是 {other} 和 {last}。</translation>
        </message>
        <message>
            <source>Blue: the streak reached {depth}, its first step past the compared column of {length}.</source>
            <translation>藍：本列連到第 {depth} 格，剛好超出長度為 {length} 的對照列。</translation>
        </message>
        <message>
            <source>Red: the streak reached {depth}, and so did the compared column of {length}.</source>
            <translation>紅：本列連到第 {depth} 格，長度為 {length} 的對照列也有這一格。</translation>
        </message>
        <message>
            <source>Red: the streak reached {depth}, already past the compared column of {length}.</source>
            <translation>紅：本列連到第 {depth} 格，早已超出長度為 {length} 的對照列。</translation>
        </message>
        <message>
            <source>Classic</source>
            <translation>傳統</translation>
        </message>
        <message>
            <source>Commission-Free</source>
            <translation>免佣</translation>
        </message>
        <message>
            <source>Tie Pays 9</source>
            <translation>和賠 9</translation>
        </message>
        <message>
            <source>Three-Card 7</source>
            <translation>三張 7 點</translation>
        </message>
        <message>
            <source>Bonus</source>
            <translation>獎賞</translation>
        </message>
        <message>
            <source>Macau</source>
            <translation>澳門</translation>
        </message>
        <message>
            <source>High Limit</source>
            <translation>高額枱</translation>
        </message>
        <message>
            <source>Exact Ties</source>
            <translation>點數和局</translation>
        </message>
        <message>
            <source>This shoe has room for {room} arranged cards</source>
            <translation>這靴牌最多可預排 {room} 張牌</translation>
        </message>
        <message>
            <source>A shoe holds {least} to {most} decks</source>
            <translation>一靴可放 {least} 至 {most} 副牌</translation>
        </message>
        <message>
            <source>This shoe allows {least} to {most} cards behind the cutting card</source>
            <translation>這靴牌的切牌卡後可留 {least} 至 {most} 張牌</translation>
        </message>
        <message>
            <source>Commission is 0 to {most}%, with up to two decimals</source>
            <translation>佣金為 0 至 {most}%，最多兩位小數</translation>
        </message>
        <message>
            <source>Tie pays 8 or 9 to 1</source>
            <translation>和的賠率為 1 賠 8 或 1 賠 9</translation>
        </message>
        <message>
            <source>This table has no {bet} bet</source>
            <translation>本枱不設「{bet}」投注</translation>
        </message>
        <message>
            <source>The felt has room for {most} side bets</source>
            <translation>枱面最多可設 {most} 種邊注</translation>
        </message>
        <message>
            <source>This side bet is unknown or listed twice</source>
            <translation>此邊注無法識別或重複列出</translation>
        </message>
        <message>
            <source>The number of pays for this bet is {count}</source>
            <translation>此投注應有 {count} 個賠率</translation>
        </message>
        <message>
            <source>A pay is from 0.01 to {most}, with up to two decimals</source>
            <translation>賠率為 0.01 至 {most}，最多兩位小數</translation>
        </message>
        <message>
            <source>An own bet needs an id of its own: one word, such as lucky_nine</source>
            <translation>自定投注須有自己的標識：一個單詞，如 lucky_nine</translation>
        </message>
        <message>
            <source>A bet has 1 to {most} pay lines</source>
            <translation>一種投注須有 1 至 {most} 條賠付規則</translation>
        </message>
        <message>
            <source>One bet cannot mix facts about pairs with the others: “{one}” and “{other}”</source>
            <translation>同一種投注不能混用對子條件與其他條件：「{one}」和「{other}」</translation>
        </message>
        <message>
            <source>A pay is from 0, a push, to {most}, with up to two decimals</source>
            <translation>賠率從 0（退回注碼）到 {most}，最多兩位小數</translation>
        </message>
        <message>
            <source>Pay line {number} can never pay: no round is like that</source>
            <translation>第 {number} 條規則永遠不會賠付：沒有這樣的牌局</translation>
        </message>
        <message>
            <source>Pay line {number} can never pay: earlier lines cover it</source>
            <translation>第 {number} 條規則永遠不會賠付：前面的規則已涵蓋它</translation>
        </message>
        <message>
            <source>A name is one line of 1 to {most} characters</source>
            <translation>名稱須為一行，1 至 {most} 個字元</translation>
        </message>
        <message>
            <source>Limits are whole amounts from 1 to {most}</source>
            <translation>限紅須為 1 至 {most} 的整數</translation>
        </message>
        <message>
            <source>The minimum is above the maximum</source>
            <translation>最低注高於最高注</translation>
        </message>
        <message>
            <source>A currency is a sign or a code of up to {most} characters, such as HK$</source>
            <translation>貨幣是最多 {most} 個字元的符號或代碼，如 HK$</translation>
        </message>
        <message>
            <source>Chips are up to {count} whole amounts from 1 to {most}, smallest first</source>
            <translation>籌碼最多 {count} 種，須為 1 至 {most} 的整數，由小到大</translation>
        </message>
        <message>
            <source>Every chip is above the maximum</source>
            <translation>每種籌碼都高於最高限紅</translation>
        </message>
        <message>
            <source>, </source>
            <translation>、</translation>
        </message>
        <message>
            <source>{others} or {last}</source>
            <translation>{others}或{last}</translation>
        </message>
        <message>
            <source>{others} and {last}</source>
            <translation>{others}，且{last}</translation>
        </message>
        <message>
            <source>1 deck</source>
            <translation>1 副牌</translation>
        </message>
        <message>
            <source>{count} decks</source>
            <translation>{count} 副牌</translation>
        </message>
        <message>
            <source>ace</source>
            <translation>A</translation>
        </message>
        <message>
            <source>jack</source>
            <translation>J</translation>
        </message>
        <message>
            <source>queen</source>
            <translation>Q</translation>
        </message>
        <message>
            <source>king</source>
            <translation>K</translation>
        </message>
        <message>
            <source>spades</source>
            <translation>黑桃</translation>
        </message>
        <message>
            <source>hearts</source>
            <translation>紅心</translation>
        </message>
        <message>
            <source>diamonds</source>
            <translation>方塊</translation>
        </message>
        <message>
            <source>clubs</source>
            <translation>梅花</translation>
        </message>
        <message>
            <source>ten or picture</source>
            <translation>10 或公仔牌</translation>
        </message>
        <message>
            <source>{rank} of {suit}</source>
            <translation>{suit} {rank}</translation>
        </message>
        <message>
            <source>A two-card 8 or 9 is a natural: nobody draws.</source>
            <translation>頭兩張牌 8 點或 9 點是例牌：雙方都不補牌。</translation>
        </message>
        <message>
            <source>Player has {total}, and draws on 0 to 5.</source>
            <translation>閒家 {total} 點，0 至 5 點須補牌。</translation>
        </message>
        <message>
            <source>Player stands on {total}.</source>
            <translation>閒家 {total} 點，不補牌。</translation>
        </message>
        <message>
            <source>Banker stands on {total}.</source>
            <translation>莊家 {total} 點，不補牌。</translation>
        </message>
        <message>
            <source>Banker has {total}, and draws on 0 to 5 when Player stands.</source>
            <translation>莊家 {total} 點；閒家不補牌時，莊家 0 至 5 點須補牌。</translation>
        </message>
        <message>
            <source>Banker always draws on {total}.</source>
            <translation>莊家 {total} 點，必須補牌。</translation>
        </message>
        <message>
            <source>Banker's {total} draws against {cards}, and Player drew {third}.</source>
            <translation>莊家 {total} 點，遇閒家補 {cards} 時須補牌，而閒家補了 {third}。</translation>
        </message>
        <message>
            <source>Banker's {total} stands: it draws against {cards}, but Player drew {third}.</source>
            <translation>莊家 {total} 點，不補牌：遇閒家補 {cards} 才補，但閒家補了 {third}。</translation>
        </message>
        <message>
            <source>no card</source>
            <translation>一律不補</translation>
        </message>
        <message>
            <source>any card</source>
            <translation>任何牌</translation>
        </message>
        <message>
            <source>any card but {value}</source>
            <translation>{value} 以外的牌</translation>
        </message>
        <message>
            <source>{low} or {high}</source>
            <translation>{low} 或 {high}</translation>
        </message>
        <message>
            <source>{hand} wins</source>
            <translation>{hand}贏</translation>
        </message>
        <message>
            <source>Tie, {total} each</source>
            <translation>和局，雙方 {total} 點</translation>
        </message>
        <message>
            <source>{hand} wins, natural {high} over {low}</source>
            <translation>{hand}贏，例牌 {high} 點對 {low} 點</translation>
        </message>
        <message>
            <source>{hand} wins, {high} over {low}</source>
            <translation>{hand}贏，{high} 點對 {low} 點</translation>
        </message>
        <message>
            <source>Unicode (UTF-8)</source>
            <translation>Unicode（UTF-8）</translation>
        </message>
        <message>
            <source>Unicode (UTF-16)</source>
            <translation>Unicode（UTF-16）</translation>
        </message>
        <message>
            <source>Simplified Chinese (GBK)</source>
            <translation>簡體中文（GBK）</translation>
        </message>
        <message>
            <source>Traditional Chinese (Big5)</source>
            <translation>繁體中文（Big5）</translation>
        </message>
        <message>
            <source>Japanese (Shift JIS)</source>
            <translation>日文（Shift JIS）</translation>
        </message>
        <message>
            <source>Korean</source>
            <translation>韓文</translation>
        </message>
        <message>
            <source>Thai</source>
            <translation>泰文</translation>
        </message>
        <message>
            <source>Cyrillic</source>
            <translation>西里爾文</translation>
        </message>
        <message>
            <source>Western European</source>
            <translation>西歐語言</translation>
        </message>
        <message>
            <source>{name} cannot be read: {reason}</source>
            <translation>無法讀取 {name}：{reason}</translation>
        </message>
        <message>
            <source>The file is larger than the limit of {limit}</source>
            <translation>檔案超過 {limit} 的大小上限</translation>
        </message>
        <message>
            <source>This is not a text file</source>
            <translation>這不是純文字檔案</translation>
        </message>
        <message>
            <source>There is no text encoding called “{name}”</source>
            <translation>沒有名為「{name}」的文字編碼</translation>
        </message>
        <message>
            <source>The file cannot be read as text in the encoding {name}</source>
            <translation>無法按 {name} 編碼把檔案讀成文字</translation>
        </message>
        <message>
            <source>unknown key; did you mean {key}?</source>
            <translation>無法識別的鍵名；是否指 {key}？</translation>
        </message>
        <message>
            <source>unknown key</source>
            <translation>無法識別的鍵名</translation>
        </message>
        <message>
            <source>choose one of {choices}</source>
            <translation>請從 {choices} 中選擇一項</translation>
        </message>
        <message>
            <source>this takes a value, not a section</source>
            <translation>此項應為一個值，而不是小節</translation>
        </message>
        <message>
            <source>Line {line}: {problem}</source>
            <translation>第 {line} 行：{problem}</translation>
        </message>
        <message>
            <source>a bracket is opened here and never closed</source>
            <translation>此處的括號沒有閉合</translation>
        </message>
        <message>
            <source>already set on line {line}</source>
            <translation>已在第 {line} 行設定</translation>
        </message>
        <message>
            <source>expected a setting, such as {example}</source>
            <translation>這裡應是一項設定，例如 {example}</translation>
        </message>
        <message>
            <source>expected a pay line, such as {example}</source>
            <translation>此處應為一條賠付規則，如 {example}</translation>
        </message>
        <message>
            <source>The file does not say what to back: it needs a [pick] section</source>
            <translation>檔案沒有說明押什麼：需要 [pick] 一節</translation>
        </message>
        <message>
            <source>each step is [units, the step after a win, the step after a loss]</source>
            <translation>每一級應寫成 [單位數, 贏後轉到的級, 輸後轉到的級]</translation>
        </message>
        <message>
            <source>this belongs above [{section}]</source>
            <translation>此項應寫在 [{section}] 之前</translation>
        </message>
        <message>
            <source>this belongs under [{section}]</source>
            <translation>此項應放在 [{section}] 之下</translation>
        </message>
        <message>
            <source>this is a section: write [{section}] on a line of its own</source>
            <translation>這是一節的名稱：請把 [{section}] 單獨寫在一行</translation>
        </message>
        <message>
            <source>only player and banker can be switched between</source>
            <translation>只能在 player 與 banker 之間換邊</translation>
        </message>
        <message>
            <source>this does not go with {key}: a system has one pick</source>
            <translation>此項不能與 {key} 同用：一個投注法只有一種選邊方式</translation>
        </message>
        <message>
            <source>this needs {key} too</source>
            <translation>還需要 {key}</translation>
        </message>
        <message>
            <source>this does not go with the plan {plan}</source>
            <translation>此項不適用於注碼法 {plan}</translation>
        </message>
        <message>
            <source>Put a space between the numbers, as in 1 2 4 8</source>
            <translation>請用空格隔開數字，例如 1 2 4 8</translation>
        </message>
        <message>
            <source>“{text}” is not player, banker, tie or none</source>
            <translation>「{text}」不是 player、banker、tie 或 none</translation>
        </message>
        <message>
            <source>Give each pattern and its answer, as in {example}</source>
            <translation>請寫出每個排列及其押法，例如 {example}</translation>
        </message>
        <message>
            <source>The file holds no table settings</source>
            <translation>檔案中沒有賭枱設定</translation>
        </message>
        <message>
            <source>list these under [{section}], a bet to a line</source>
            <translation>請列在 [{section}] 之下，每行一種投注</translation>
        </message>
        <message>
            <source>an own bet is a section, [own_bets.{bet}], with its name, spot and lines</source>
            <translation>自定投注是一個小節 [own_bets.{bet}]，內含 name、spot 和 lines</translation>
        </message>
        <message>
            <source>each line needs its pay, such as pays = 40</source>
            <translation>每條規則都須有賠率，如 pays = 40</translation>
        </message>
        <message>
            <source>give a minimum and a maximum, such as [5, 5000]</source>
            <translation>請給出最低注和最高注，例如 [5, 5000]</translation>
        </message>
        <message>
            <source>put a space after each comma between chips, as in [100, 500, 1000]</source>
            <translation>籌碼之間的逗號後請加空格，如 [100, 500, 1000]</translation>
        </message>
        <message>
            <source>put a comma between chips, as in [100, 500, 1000]</source>
            <translation>籌碼之間請加逗號，如 [100, 500, 1000]</translation>
        </message>
        <message>
            <source>{value} is not {wanted}</source>
            <translation>{value} 不是{wanted}</translation>
        </message>
        <message>
            <source>a number</source>
            <translation>數字</translation>
        </message>
        <message>
            <source>a whole number</source>
            <translation>整數</translation>
        </message>
        <message>
            <source>a pay, such as 11 or 3 to 2</source>
            <translation>賠率（例如 11 或 3 to 2）</translation>
        </message>
        <message>
            <source>true or false</source>
            <translation>布林值（true 或 false）</translation>
        </message>
        <message>
            <source>{value} is not clear: write thousands as 5000 or 5,000</source>
            <translation>{value} 有歧義：千位請寫成 5000 或 5,000</translation>
        </message>
        <message>
            <source>an amount of money</source>
            <translation>金額</translation>
        </message>
        <message>
            <source>{name} cannot be written: {reason}</source>
            <translation>無法寫入 {name}：{reason}</translation>
        </message>
        <message>
            <source>{bet}'s maximum is {most}</source>
            <translation>「{bet}」最高注為 {most}</translation>
        </message>
        <message>
            <source>This table takes Player or Banker, not both</source>
            <translation>本枱不可同時押莊和閒</translation>
        </message>
        <message>
            <source>That needs {needed}, and after commission owed you have {balance}</source>
            <translation>需要 {needed}，而扣除所欠佣金後你只有 {balance}</translation>
        </message>
        <message>
            <source>That needs {needed}, and you have {balance}</source>
            <translation>需要 {needed}，而你只有 {balance}</translation>
        </message>
        <message>
            <source>{bet}'s minimum is {least}</source>
            <translation>「{bet}」最低注為 {least}</translation>
        </message>
        <message>
            <source>A side bet here needs a Player or Banker bet</source>
            <translation>本枱須先押莊或閒才可下邊注</translation>
        </message>
        <message>
            <source>Clear the chips to deal a free hand</source>
            <translation>請先清除籌碼再飛牌</translation>
        </message>
        <message>
            <source>The table has {most} seats</source>
            <translation>本枱只有 {most} 個座位</translation>
        </message>
        <message>
            <source>{name} is sitting out</source>
            <translation>{name}暫時離座</translation>
        </message>
        <message>
            <source>This record cannot settle that bet</source>
            <translation>這份記錄無法結算該投注</translation>
        </message>
        <message>
            <source>There is no bet to repeat yet</source>
            <translation>還沒有可重複的投注</translation>
        </message>
        <message>
            <source>There is no bet to double yet</source>
            <translation>還沒有可加倍的投注</translation>
        </message>
        <message>
            <source>Place a bet, or deal a free hand</source>
            <translation>請下注，或者飛牌</translation>
        </message>
        <message>
            <source>No more bets: a round is being dealt</source>
            <translation>停止下注：正在發牌</translation>
        </message>
        <message>
            <source>That was the last hand of this shoe</source>
            <translation>剛才是這靴牌的最後一局</translation>
        </message>
        <message>
            <source>No other shoe follows this one</source>
            <translation>這一靴之後沒有下一靴</translation>
        </message>
        <message>
            <source>You can still meet the minimum</source>
            <translation>你的餘額仍夠下最低注</translation>
        </message>
        <message>
            <source>The largest buy-in is {most}</source>
            <translation>買碼最多 {most}</translation>
        </message>
        <message>
            <source>picture</source>
            <translation>公牌</translation>
        </message>
        <message>
            <source>an {cards}</source>
            <translation>{cards}</translation>
        </message>
        <message>
            <source>a {cards}</source>
            <translation>{cards}</translation>
        </message>
        <message>
            <source>You win outright with {cards}</source>
            <translation>開出 {cards} 即贏</translation>
        </message>
        <message>
            <source>You need {cards}</source>
            <translation>你需要 {cards}</translation>
        </message>
        <message>
            <source>You lead with {cards}, with more to come</source>
            <translation>開出 {cards} 則領先，但還要補牌</translation>
        </message>
        <message>
            <source>You can tie with {cards}</source>
            <translation>開出 {cards} 可以打和</translation>
        </message>
        <message>
            <source>Another card will decide it</source>
            <translation>還要再補一張牌才見分曉</translation>
        </message>
        <message>
            <source>No card can win this one</source>
            <translation>這一局開什麼都贏不了</translation>
        </message>
        <message>
            <source>That is all I brought. Good night.</source>
            <translation>帶來的都輸完了。晚安。</translation>
        </message>
        <message>
            <source>Cleaned out. The house thanks me.</source>
            <translation>輸光了。賭場該謝謝我。</translation>
        </message>
        <message>
            <source>So much for my system.</source>
            <translation>我的打法也不過如此。</translation>
        </message>
        <message>
            <source>I shall be walking home.</source>
            <translation>看來得走路回家了。</translation>
        </message>
        <message>
            <source>I am ahead, so I am off.</source>
            <translation>贏了就走。</translation>
        </message>
        <message>
            <source>That will do nicely. Good night, all.</source>
            <translation>這樣就很好。各位晚安。</translation>
        </message>
        <message>
            <source>Colour me up, please.</source>
            <translation>請幫我換成大碼。</translation>
        </message>
        <message>
            <source>I know luck when I see it. Goodbye.</source>
            <translation>我知道這只是運氣。再會。</translation>
        </message>
        <message>
            <source>Well, I never!</source>
            <translation>真沒想到！</translation>
        </message>
        <message>
            <source>Somebody paint this moment.</source>
            <translation>誰來把這一刻畫下來。</translation>
        </message>
        <message>
            <source>That pays for a few of the others.</source>
            <translation>總算補回了幾把。</translation>
        </message>
        <message>
            <source>Bravo! One rarely sees that.</source>
            <translation>精彩！難得一見。</translation>
        </message>
        <message>
            <source>Now that is a story to take home.</source>
            <translation>這下回家有故事講了。</translation>
        </message>
        <message>
            <source>My compliments.</source>
            <translation>恭喜恭喜。</translation>
        </message>
        <message>
            <source>A tie! At last.</source>
            <translation>和！總算來了。</translation>
        </message>
        <message>
            <source>Nobody wins but me.</source>
            <translation>誰也沒贏，除了我。</translation>
        </message>
        <message>
            <source>They laughed at me, you know.</source>
            <translation>剛才他們還笑我呢。</translation>
        </message>
        <message>
            <source>I can breathe again.</source>
            <translation>總算喘過氣來了。</translation>
        </message>
        <message>
            <source>All that, to win one unit.</source>
            <translation>忙了半天，只贏一注。</translation>
        </message>
        <message>
            <source>My poor nerves.</source>
            <translation>我的心臟受不了。</translation>
        </message>
        <message>
            <source>A dragon! Look at that road.</source>
            <translation>長龍！看看那條路。</translation>
        </message>
        <message>
            <source>The cards have no memory, they tell me.</source>
            <translation>聽說牌是沒有記性的。</translation>
        </message>
        <message>
            <source>That column has reached the floor.</source>
            <translation>這一列都排到底了。</translation>
        </message>
        <message>
            <source>Oh, really.</source>
            <translation>真是的。</translation>
        </message>
        <message>
            <source>Who shuffled this?</source>
            <translation>這牌是誰洗的？</translation>
        </message>
        <message>
            <source>I blame the chair.</source>
            <translation>都怪這把椅子。</translation>
        </message>
        <message>
            <source>This is not my shoe.</source>
            <translation>這靴牌跟我不合。</translation>
        </message>
        <message>
            <source>I was warned about this game.</source>
            <translation>早有人勸過我別玩。</translation>
        </message>
        <message>
            <source>Pure skill, of course.</source>
            <translation>當然全靠本事啦。</translation>
        </message>
        <message>
            <source>I do like this dealer.</source>
            <translation>我真喜歡這位荷官。</translation>
        </message>
        <message>
            <source>Nobody move.</source>
            <translation>大家都別動。</translation>
        </message>
        <message>
            <source>It will not last. Still, how pleasant.</source>
            <translation>好景不長，不過真舒心。</translation>
        </message>
        <message>
            <source>Thank you, dealer.</source>
            <translation>謝謝荷官。</translation>
        </message>
        <message>
            <source>Practice</source>
            <translation>練習</translation>
        </message>
        <message>
            <source>Choose a chip and click Player, Banker or Tie.</source>
            <translation>選一個籌碼，再點擊閒、莊或和。</translation>
        </message>
        <message>
            <source>Place your bets</source>
            <translation>請下注</translation>
        </message>
        <message>
            <source>End of the shoe</source>
            <translation>本靴結束</translation>
        </message>
        <message>
            <source>Last hand</source>
            <translation>最後一局</translation>
        </message>
        <message>
            <source>A new shoe of {count} cards.</source>
            <translation>新的一靴，共 {count} 張牌。</translation>
        </message>
        <message>
            <source>Shuffling</source>
            <translation>洗牌中</translation>
        </message>
        <message>
            <source>Burning {count}</source>
            <translation>銷牌 {count} 張</translation>
        </message>
        <message>
            <source>The first card is the {card}: that many go face down, unplayed.</source>
            <translation>第一張是{card}：按其點數銷牌，牌面朝下，不再使用。</translation>
        </message>
        <message>
            <source>The first card is the {card}, which burns ten cards face down.</source>
            <translation>第一張是{card}：銷牌十張，牌面朝下。</translation>
        </message>
        <message>
            <source>No more bets</source>
            <translation>買定離手</translation>
        </message>
        <message>
            <source>{hand} has a natural {total}</source>
            <translation>{hand}家例牌 {total} 點</translation>
        </message>
        <message>
            <source>{hand} has {total}</source>
            <translation>{hand}家 {total} 點</translation>
        </message>
        <message>
            <source>Card for the Player</source>
            <translation>閒家補牌</translation>
        </message>
        <message>
            <source>Card for the Banker</source>
            <translation>莊家補牌</translation>
        </message>
        <message>
            <source>Cutting card</source>
            <translation>切牌卡</translation>
        </message>
        <message>
            <source>No cards were recorded.</source>
            <translation>沒有記錄牌面。</translation>
        </message>
        <message>
            <source>One more hand</source>
            <translation>還有最後一局</translation>
        </message>
        <message>
            <source>These recorded cards do not follow the drawing rules.</source>
            <translation>記錄的牌面不符合補牌規則。</translation>
        </message>
        <message>
            <source>Player and Banker bets push</source>
            <translation>莊、閒投注退回</translation>
        </message>
        <message>
            <source>{bet} pays {pay}</source>
            <translation>{bet}中了，{pay}</translation>
        </message>
        <message>
            <source>{name}: {net}</source>
            <translation>{name}：{net}</translation>
        </message>
        <message>
            <source>You win {amount}</source>
            <translation>你贏了 {amount}</translation>
        </message>
        <message>
            <source>You lose {amount}</source>
            <translation>你輸了 {amount}</translation>
        </message>
        <message>
            <source>You break even</source>
            <translation>你不輸不贏</translation>
        </message>
        <message>
            <source>Your bet pushes</source>
            <translation>退回你的注碼</translation>
        </message>
        <message>
            <source>Your {bet} bet wins.</source>
            <translation>你押的{bet}贏了。</translation>
        </message>
        <message>
            <source>Your {bet} bet loses.</source>
            <translation>你押的{bet}輸了。</translation>
        </message>
        <message>
            <source>Your {bet} bet pushes.</source>
            <translation>你押的{bet}退回注碼。</translation>
        </message>
        <message>
            <source>One seat must stay in the game</source>
            <translation>至少要有一個座位留在牌局中</translation>
        </message>
        <message>
            <source>Another seat has that name</source>
            <translation>已有座位使用這個名稱</translation>
        </message>
        <message>
            <source>You</source>
            <translation>你</translation>
        </message>
        <message>
            <source>Seat {number}</source>
            <translation>{number} 號座</translation>
        </message>
        <message>
            <source>King</source>
            <translation>國王</translation>
        </message>
        <message>
            <source>Queen</source>
            <translation>王后</translation>
        </message>
        <message>
            <source>Jack</source>
            <translation>侍從</translation>
        </message>
        <message>
            <source>Spades</source>
            <translation>黑桃</translation>
        </message>
        <message>
            <source>Hearts</source>
            <translation>紅心</translation>
        </message>
        <message>
            <source>Diamonds</source>
            <translation>方塊</translation>
        </message>
        <message>
            <source>Clubs</source>
            <translation>梅花</translation>
        </message>
        <message>
            <source>Backs Player, and doubles after every loss.</source>
            <translation>只押閒，每輸一次就加倍。</translation>
        </message>
        <message>
            <source>I double when I lose. What could go wrong?</source>
            <translation>我輸了就加倍。能出什麼事呢？</translation>
        </message>
        <message>
            <source>Backs whichever hand won last.</source>
            <translation>上一局哪方贏就押哪方。</translation>
        </message>
        <message>
            <source>I go where the shoe goes.</source>
            <translation>牌往哪走，我就往哪跟。</translation>
        </message>
        <message>
            <source>The same stake on Banker, every hand.</source>
            <translation>每局都用同樣的注碼押莊。</translation>
        </message>
        <message>
            <source>Banker, always. I have done the sums.</source>
            <translation>永遠押莊。我算過的。</translation>
        </message>
        <message>
            <source>Chases the Tie on every hand.</source>
            <translation>每局都追和。</translation>
        </message>
        <message>
            <source>Good evening. Has there been a tie yet?</source>
            <translation>晚上好。開過和了嗎？</translation>
        </message>
        <message>
            <source>Reads the big eye boy, and backs the hand that would mark it red.</source>
            <translation>看大眼仔，押會出紅的一方。</translation>
        </message>
        <message>
            <source>Let me see the roads first.</source>
            <translation>先讓我看看路。</translation>
        </message>
        <message>
            <source>Waits for a streak of three, then bets against it: 1, 2 and 4 units.</source>
            <translation>等到三連就反著押：依次 1、2、4 注。</translation>
        </message>
        <message>
            <source>No streak lasts for ever, I always say.</source>
            <translation>我常說，沒有不斷的龍。</translation>
        </message>
        <message>
            <source>Backs Banker, and lets a win ride twice.</source>
            <translation>只押莊，贏了連本帶利再押兩次。</translation>
        </message>
        <message>
            <source>I am here for the company.</source>
            <translation>我是來湊熱鬧的。</translation>
        </message>
        <message>
            <source>Backs the longest odds on the table.</source>
            <translation>專押枱上賠率最高的一門。</translation>
        </message>
        <message>
            <source>Even money bores me.</source>
            <translation>一賠一太沒意思。</translation>
        </message>
        <message>
            <source>Sits out until a streak of three, then rides it.</source>
            <translation>不到三連不下注，到了就跟。</translation>
        </message>
        <message>
            <source>I can wait. I am very good at waiting.</source>
            <translation>我等得起，我最會等了。</translation>
        </message>
        <message>
            <source>Backs whichever hand lost last.</source>
            <translation>上一局哪方輸就押哪方。</translation>
        </message>
        <message>
            <source>Turn and turn about, that is my rule.</source>
            <translation>風水輪流轉，這是我的規矩。</translation>
        </message>
        <message>
            <source>Backs Player, raising 1, 3, 2, 6 while it wins.</source>
            <translation>只押閒，連贏時依次押 1、3、2、6 注。</translation>
        </message>
        <message>
            <source>I never could bear to pay commission.</source>
            <translation>我最受不了付佣金。</translation>
        </message>
        <message>
            <source>Reads the cockroach pig, and backs the hand that would mark it red.</source>
            <translation>看曱甴路，押會出紅的一方。</translation>
        </message>
        <message>
            <source>I have brought my own pencil.</source>
            <translation>我自己帶了鉛筆。</translation>
        </message>
        <message>
            <source>Layout</source>
            <translation>排列方式</translation>
        </message>
        <message>
            <source>A hand a row</source>
            <translation>每行一局</translation>
        </message>
        <message>
            <source>A shoe a row</source>
            <translation>每行一靴</translation>
        </message>
        <message>
            <source>A shoe a column</source>
            <translation>每欄一靴</translation>
        </message>
        <message>
            <source>One shoe over several lines</source>
            <translation>一靴分成多行</translation>
        </message>
        <message>
            <source>Order</source>
            <translation>順序</translation>
        </message>
        <message>
            <source>Oldest first</source>
            <translation>最早的在前</translation>
        </message>
        <message>
            <source>Newest first</source>
            <translation>最新的在前</translation>
        </message>
        <message>
            <source>Dates</source>
            <translation>日期</translation>
        </message>
        <message>
            <source>Day first</source>
            <translation>日在前</translation>
        </message>
        <message>
            <source>Month first</source>
            <translation>月在前</translation>
        </message>
        <message>
            <source>Year first</source>
            <translation>年在前</translation>
        </message>
        <message>
            <source>Unclear breaks</source>
            <translation>不明確的分隔處</translation>
        </message>
        <message>
            <source>A new shoe begins there</source>
            <translation>那裡開始新的一靴</translation>
        </message>
        <message>
            <source>The same shoe carries on</source>
            <translation>仍是同一靴</translation>
        </message>
        <message>
            <source>Ignore every blank line</source>
            <translation>忽略所有空行</translation>
        </message>
        <message>
            <source>A table or shoe that comes back</source>
            <translation>再次出現的賭枱或牌靴</translation>
        </message>
        <message>
            <source>It carries on its earlier shoe</source>
            <translation>接著之前那一靴</translation>
        </message>
        <message>
            <source>It begins a new shoe</source>
            <translation>開始新的一靴</translation>
        </message>
        <message>
            <source>Rows with the same hand number</source>
            <translation>局號相同的行</translation>
        </message>
        <message>
            <source>They are one hand</source>
            <translation>是同一局</translation>
        </message>
        <message>
            <source>They are separate hands</source>
            <translation>是不同的牌局</translation>
        </message>
        <message>
            <source>Rows that might be hands</source>
            <translation>可能是牌局的行</translation>
        </message>
        <message>
            <source>Read them as hands</source>
            <translation>當作牌局讀取</translation>
        </message>
        <message>
            <source>Leave them out</source>
            <translation>略過這些行</translation>
        </message>
        <message>
            <source>The number beside each result</source>
            <translation>每個結果旁的數字</translation>
        </message>
        <message>
            <source>It is the length of a streak</source>
            <translation>是連贏的局數</translation>
        </message>
        <message>
            <source>Each result is one hand</source>
            <translation>每個結果只是一局</translation>
        </message>
        <message>
            <source>A tail under a streak of its own colour</source>
            <translation>拐到同色一列下方的長龍</translation>
        </message>
        <message>
            <source>The tail carries on under it</source>
            <translation>長龍從下方繼續</translation>
        </message>
        <message>
            <source>The tail stops before it</source>
            <translation>長龍在那一列之前結束</translation>
        </message>
        <message>
            <source>it is not clear whether a new shoe begins here</source>
            <translation>看不出這裡是否開始新的一靴</translation>
        </message>
        <message>
            <source>There is nothing to read: it is empty</source>
            <translation>內容是空的，沒有可讀取的記錄</translation>
        </message>
        <message>
            <source>No single column is called {name}. The columns are {names}</source>
            <translation>找不到唯一名為 {name} 的欄。現有各欄為 {names}</translation>
        </message>
        <message>
            <source>The column {name} changes only now and then. Does a new shoe begin when it does?</source>
            <translation>{name} 這一欄偶爾才變化。它變化時是否開始新的一靴？</translation>
        </message>
        <message>
            <source>{label} comes back after hands from elsewhere. Does its earlier shoe carry on?</source>
            <translation>{label} 在別處的牌局之後再次出現。是接著它之前那一靴嗎？</translation>
        </message>
        <message>
            <source>The sheets span more than the limit of {most} cells</source>
            <translation>工作表的範圍超過了 {most} 個儲存格的上限</translation>
        </message>
        <message>
            <source>its name says that it holds bets or predictions</source>
            <translation>從名稱看，它記的是下注或預測</translation>
        </message>
        <message>
            <source>{name} was not read: {reason}</source>
            <translation>未讀取 {name}：{reason}</translation>
        </message>
        <message>
            <source>these marks do not form the streaks of a big road</source>
            <translation>這些標記連不成大路</translation>
        </message>
        <message>
            <source>a tail meets a streak of its own colour, so it is not clear which of them is longer</source>
            <translation>一條長龍拐彎後碰到同色的一列，看不出兩者各有多長</translation>
        </message>
        <message>
            <source>the cards cannot be read; only the winner is kept</source>
            <translation>無法讀取牌面；只保留贏家</translation>
        </message>
        <message>
            <source>the cards break the drawing rules: a hand has two or three; only the winner is kept</source>
            <translation>牌面不符合補牌規則：每方應有兩張或三張牌；只保留贏家</translation>
        </message>
        <message>
            <source>the cards break the drawing rules; the recorded winner is kept</source>
            <translation>牌面不符合補牌規則；保留記錄中的贏家</translation>
        </message>
        <message>
            <source>the cards break the drawing rules; their totals decide the winner</source>
            <translation>這些牌不符合補牌規則；按點數決定贏家</translation>
        </message>
        <message>
            <source>the cards give another result; the recorded winner is kept</source>
            <translation>牌面得出另一結果；保留記錄中的贏家</translation>
        </message>
        <message>
            <source>the totals give another result; the recorded winner is kept</source>
            <translation>點數得出的結果不同；保留記錄中的贏家</translation>
        </message>
        <message>
            <source>this row was left out, because it has no winner</source>
            <translation>這一行沒有贏家，已略過</translation>
        </message>
        <message>
            <source>The dates are left out, because {text} cannot be read as one</source>
            <translation>未匯入日期，因為 {text} 無法識別為日期</translation>
        </message>
        <message>
            <source>{text} cannot be read as a date</source>
            <translation>{text} 無法識別為日期</translation>
        </message>
        <message>
            <source>The column {name} changes with almost every hand. Does a new shoe begin each time?</source>
            <translation>{name} 這一欄幾乎每局都變。每次都開始新的一靴嗎？</translation>
        </message>
        <message>
            <source>Many of the cards do not fit their results, so check the columns of cards</source>
            <translation>許多牌與結果不符，請檢查牌所在的欄</translation>
        </message>
        <message>
            <source>The JSON has more than the limit of {most} different lists</source>
            <translation>JSON 中不同的清單超過了 {most} 個的上限</translation>
        </message>
        <message>
            <source>Item {number}</source>
            <translation>第 {number} 項</translation>
        </message>
        <message>
            <source>The JSON is nested deeper than the limit of {depth} levels</source>
            <translation>JSON 的巢狀結構超過 {depth} 層的上限</translation>
        </message>
        <message>
            <source>A list in the JSON has more than the limit of {most} items</source>
            <translation>JSON 中有一個清單超過了 {most} 項的上限</translation>
        </message>
        <message>
            <source>JSON with emoji in it is limited to {most} characters</source>
            <translation>含表情符號的 JSON 最多只能有 {most} 個字元</translation>
        </message>
        <message>
            <source>The JSON has more than the limit of {most} lists and objects</source>
            <translation>JSON 中的清單和物件超過了 {most} 個的上限</translation>
        </message>
        <message>
            <source>The JSON has more than the limit of {most} values</source>
            <translation>JSON 中的值超過了 {most} 個的上限</translation>
        </message>
        <message>
            <source>Line {line}: this is not valid JSON</source>
            <translation>第 {line} 行：這不是有效的 JSON</translation>
        </message>
        <message>
            <source>This is a table of totals, not of hands</source>
            <translation>這是總計表，不是逐局記錄</translation>
        </message>
        <message>
            <source>The rows are too short to be shoes, so the layout was taken to be {layout}</source>
            <translation>各行太短，不像一靴，所以按 {layout} 讀取</translation>
        </message>
        <message>
            <source>This could be laid out in more than one way: {layouts}</source>
            <translation>排列方式可能不止一種：{layouts}</translation>
        </message>
        <message>
            <source>No row says who won</source>
            <translation>沒有哪一行寫明勝方</translation>
        </message>
        <message>
            <source>No results were found in this layout</source>
            <translation>按這種排列方式沒有找到結果</translation>
        </message>
        <message>
            <source>The file holds more than the limit of {most} hands</source>
            <translation>檔案超過 {most} 局的上限</translation>
        </message>
        <message>
            <source>The file holds more than the limit of {most} shoes</source>
            <translation>檔案中的牌靴超過了 {most} 靴的上限</translation>
        </message>
        <message>
            <source>Most lines hold no results, so this does not look like a record of baccarat</source>
            <translation>大部分行都沒有結果，看來不是百家樂記錄</translation>
        </message>
        <message>
            <source>No results were found: expected B, P and T, or Banker, Player and Tie, or 庄, 闲 and 和</source>
            <translation>找不到結果：應為 B、P、T，或 Banker、Player、Tie，或莊、閒、和</translation>
        </message>
        <message>
            <source>The hand numbers run one way and the times run the other. Which hand comes first?</source>
            <translation>局號和時間的順序相反。哪一局排在最前？</translation>
        </message>
        <message>
            <source>The latest day comes first. Within each day, which hand comes first?</source>
            <translation>最近的一天排在最前。每一天之內，哪一局排在最前？</translation>
        </message>
        <message>
            <source>The newest hand may come first. Which hand comes first?</source>
            <translation>最新的一局可能排在最前。哪一局排在最前？</translation>
        </message>
        <message>
            <source>The newest hand comes first, so the rows are read from the bottom</source>
            <translation>最新的一局排在最前，所以從最後一行讀起</translation>
        </message>
        <message>
            <source>hand number {written} was read as {meant}</source>
            <translation>局號 {written} 已按 {meant} 讀取</translation>
        </message>
        <message>
            <source>this shoe's hand numbers skip {numbers}, so its roads and streaks are not those that were dealt</source>
            <translation>這一靴缺少第 {numbers} 局，所以它的路紙和連贏與實際發牌不同</translation>
        </message>
        <message>
            <source>{hand} has {share} of these hands, where about {usual} is usual</source>
            <translation>{hand}佔這些牌局的 {share}，而通常約為 {usual}</translation>
        </message>
        <message>
            <source>One shoe has {count} hands, which is more than any real one holds. Nothing in the record says where the next shoe begins</source>
            <translation>有一靴多達 {count} 局，比任何真實的牌靴都多。記錄中看不出下一靴從哪裡開始</translation>
        </message>
        <message>
            <source>{count} of these hands are in shoes that repeat an earlier one</source>
            <translation>其中 {count} 局所在的牌靴與前面的重複</translation>
        </message>
        <message>
            <source>This record has no sheets or lists to choose among</source>
            <translation>這份記錄沒有可供選擇的工作表或列表</translation>
        </message>
        <message>
            <source>There is no sheet or list called {name}. There are {names}</source>
            <translation>沒有名為 {name} 的工作表或清單。現有 {names}</translation>
        </message>
        <message>
            <source>it only names the results</source>
            <translation>它只列出了各種結果的名稱</translation>
        </message>
        <message>
            <source>it repeats the hands in {name}</source>
            <translation>它與 {name} 中的牌局重複</translation>
        </message>
        <message>
            <source>Shoes in {name} that repeat those in {other} were counted once. Shoes like this: {count}</source>
            <translation>{name} 中有 {count} 靴與 {other} 重複，只計算一次</translation>
        </message>
        <message>
            <source>The only results are in {names}, which may be hidden or hold bets. Choose one only if it says who won</source>
            <translation>只有 {names} 含有結果，但它可能被隱藏，或記的是下注。確定它記的是贏家才選它</translation>
        </message>
        <message>
            <source>it is hidden</source>
            <translation>它是隱藏的</translation>
        </message>
        <message>
            <source>It is not clear which list holds the hands: {names}</source>
            <translation>看不出哪個清單是牌局：{names}</translation>
        </message>
        <message>
            <source>This is a database. Export its hands as CSV from the program that made it</source>
            <translation>這是一個資料庫。請用建立它的程式把牌局匯出為 CSV</translation>
        </message>
        <message>
            <source>This is a picture or a PDF. Only text and workbooks can be read</source>
            <translation>這是圖片或 PDF。只能讀取文字和活頁簿</translation>
        </message>
        <message>
            <source>{problem}. The file's encoding may be the cause</source>
            <translation>{problem}。原因可能是檔案的編碼不對</translation>
        </message>
        <message>
            <source>This JSON holds no list of results or hands</source>
            <translation>這份 JSON 沒有結果或牌局的列表</translation>
        </message>
        <message>
            <source>No one order of day, month and year fits all the dates</source>
            <translation>沒有一種年月日順序適用於所有日期</translation>
        </message>
        <message>
            <source>The date {text} can be read in more than one way</source>
            <translation>日期 {text} 有不止一種讀法</translation>
        </message>
        <message>
            <source>The dates are left out until you say whether {text} has its day, its month or its year first</source>
            <translation>暫不匯入日期。請指明 {text} 是日、月還是年在前</translation>
        </message>
        <message>
            <source>Shoe {number}</source>
            <translation>第 {number} 靴</translation>
        </message>
        <message>
            <source>{place}: {text}</source>
            <translation>{place}：{text}</translation>
        </message>
        <message>
            <source>{text} was left out, because it is not a result</source>
            <translation>{text} 不是結果，已略過</translation>
        </message>
        <message>
            <source>{count} more warnings are not listed</source>
            <translation>另有 {count} 條警告未列出</translation>
        </message>
        <message>
            <source>hand {number} is written twice with the same winner. Is that one hand or two?</source>
            <translation>第 {number} 局寫了兩次，贏家相同。這是一局還是兩局？</translation>
        </message>
        <message>
            <source>this row repeats the hand above it, so the hand was counted once. Rows like this: {count}</source>
            <translation>這一行重複了上一局，所以該局只計算一次。這樣的行共有 {count} 行</translation>
        </message>
        <message>
            <source>It is not clear which of the columns {names} holds Player's cards</source>
            <translation>看不出 {names} 中哪一欄是閒家的牌</translation>
        </message>
        <message>
            <source>More than one column could be the winner: {names}</source>
            <translation>不止一欄可能是贏家：{names}</translation>
        </message>
        <message>
            <source>Only the column {names} holds results, and they may be bets, not winners. Choose it only if it says who won</source>
            <translation>只有 {names} 這一欄含有結果，但它記的可能是下注，而不是贏家。確定它記的是贏家才選它</translation>
        </message>
        <message>
            <source>No column holds results. The columns are {names}</source>
            <translation>沒有哪一欄是結果。各欄為 {names}</translation>
        </message>
        <message>
            <source>Row {number}</source>
            <translation>第 {number} 行</translation>
        </message>
        <message>
            <source>Line {number}</source>
            <translation>第 {number} 行</translation>
        </message>
        <message>
            <source>The sides take turns, and each has a small number beside it. Is that number the length of a streak?</source>
            <translation>莊閒輪流出現，旁邊各有一個較小的數字。這個數字是連贏的局數嗎？</translation>
        </message>
        <message>
            <source>A line is longer than the limit of {most} characters</source>
            <translation>有一行超過了 {most} 個字元的上限</translation>
        </message>
        <message>
            <source>Row {number}: a quotation mark is out of place, or a cell is too long</source>
            <translation>第 {number} 行：引號位置有誤，或儲存格過長</translation>
        </message>
        <message>
            <source>The file has more than the limit of {most} lines</source>
            <translation>檔案超過了 {most} 行的上限</translation>
        </message>
        <message>
            <source>{text} might be a hand, or only a bet, a total or a remark. Rows like this: {count}</source>
            <translation>{text} 可能是一局，也可能只是下注、總計或備註。這樣的行共有 {count} 行</translation>
        </message>
        <message>
            <source>{text} is not a code and its result, such as 0=P</source>
            <translation>{text} 不是「代碼=結果」的形式，例如 0=P</translation>
        </message>
        <message>
            <source>Programs differ on which result each of these numbers stands for: {words}</source>
            <translation>這些數字各代表哪種結果，不同程式的用法不同：{words}</translation>
        </message>
        <message>
            <source>It is not clear what these words among the results mean: {words}</source>
            <translation>看不出結果中的這些詞是什麼意思：{words}</translation>
        </message>
        <message>
            <source>Row {number} of the sheet {name} has a date or a duration that is out of range. Correct that cell, or save the sheet as CSV</source>
            <translation>工作表 {name} 第 {number} 行的日期或時長超出範圍。請更正該儲存格，或把工作表另存為 CSV</translation>
        </message>
        <message>
            <source>The workbook has a password. Save it without one</source>
            <translation>活頁簿設有密碼。請另存一份沒有密碼的</translation>
        </message>
        <message>
            <source>The workbook is damaged: {reason}</source>
            <translation>活頁簿已損壞：{reason}</translation>
        </message>
        <message>
            <source>The workbook unpacks to more than the limit of {most} MB</source>
            <translation>活頁簿解壓後超過了 {most} MB 的上限</translation>
        </message>
        <message>
            <source>This is an archive or a document, not a workbook</source>
            <translation>這是壓縮檔或文件，不是活頁簿</translation>
        </message>
        <message>
            <source>No backup could be made in {folder}: {reason}</source>
            <translation>無法在 {folder} 中備份：{reason}</translation>
        </message>
        <message>
            <source>The record of the computer players</source>
            <translation>電腦玩家的記錄</translation>
        </message>
        <message>
            <source>The saved game is damaged: {path}</source>
            <translation>存檔已損壞：{path}</translation>
        </message>
        <message>
            <source>The saved game has lost its latest rounds: {path}</source>
            <translation>存檔丟失了最近的幾局：{path}</translation>
        </message>
        <message>
            <source>This game was saved by a newer release of Baccarat. Update to open it: {path}</source>
            <translation>此存檔來自較新版本的百家樂。請更新後再打開：{path}</translation>
        </message>
        <message>
            <source>{item} could not be read. It has been kept in the saved game, and a backup may have a copy that works.</source>
            <translation>無法讀取{item}。它仍保留在存檔中，備份裡也許有可用的副本。</translation>
        </message>
        <message>
            <source>Baccarat is already open with this saved game.</source>
            <translation>百家樂已在使用這個存檔。</translation>
        </message>
        <message>
            <source>The saved game in {folder} cannot be read: {error}</source>
            <translation>無法讀取 {folder} 中的存檔：{error}</translation>
        </message>
        <message>
            <source>The disk is full, so the game cannot be saved in {folder}</source>
            <translation>磁碟已滿，無法把遊戲儲存到 {folder}</translation>
        </message>
        <message>
            <source>The game cannot be saved, because this folder is read-only: {folder}</source>
            <translation>無法儲存遊戲，因為此資料夾是唯讀的：{folder}</translation>
        </message>
        <message>
            <source>The disk is full or failing, so the game cannot be saved in {folder}</source>
            <translation>磁碟已滿或出現故障，無法把遊戲儲存到 {folder}</translation>
        </message>
        <message>
            <source>The saved game in {folder} cannot be used: {error}</source>
            <translation>無法使用 {folder} 中的存檔：{error}</translation>
        </message>
        <message>
            <source>The record of a finished lesson</source>
            <translation>一項已完成課程的記錄</translation>
        </message>
        <message>
            <source>Your best score in a drill</source>
            <translation>你在一項練習中的最好成績</translation>
        </message>
        <message>
            <source>One of your auditions</source>
            <translation>你的一次荷官考核</translation>
        </message>
        <message>
            <source>Your last night out</source>
            <translation>你上一次的賭場之夜</translation>
        </message>
        <message>
            <source>The saved game was left as it was. {reason}</source>
            <translation>存檔保持原樣。{reason}</translation>
        </message>
        <message>
            <source>One of your settings</source>
            <translation>你的一項設定</translation>
        </message>
        <message>
            <source>The saved game was deleted or replaced while it was open. It has been written back, whole, to {path}</source>
            <translation>存檔在開啟期間被刪除或替換，現已完整寫回 {path}</translation>
        </message>
        <message>
            <source>Your betting system “{name}”</source>
            <translation>你的投注法「{name}」</translation>
        </message>
        <message>
            <source>Your table “{name}”</source>
            <translation>你的賭枱「{name}」</translation>
        </message>
        <message>
            <source>{result}, then left</source>
            <translation>{result}，之後退賽</translation>
        </message>
        <message>
            <source>One of your tournaments</source>
            <translation>你的一場比賽</translation>
        </message>
        <message>
            <source>Your choice of tournament format</source>
            <translation>你選擇的賽制</translation>
        </message>
        <message>
            <source>Flat</source>
            <translation>平注</translation>
        </message>
        <message>
            <source>Martingale</source>
            <translation>馬丁格爾</translation>
        </message>
        <message>
            <source>Paroli</source>
            <translation>帕羅利</translation>
        </message>
        <message>
            <source>D'Alembert</source>
            <translation>達朗貝爾</translation>
        </message>
        <message>
            <source>Fibonacci</source>
            <translation>斐波那契</translation>
        </message>
        <message>
            <source>Labouchere</source>
            <translation>拉布謝爾</translation>
        </message>
        <message>
            <source>Oscar's Grind</source>
            <translation>奧斯卡</translation>
        </message>
        <message>
            <source>1-3-2-6</source>
            <translation>1-3-2-6</translation>
        </message>
        <message>
            <source>Grand Martingale</source>
            <translation>大馬丁格爾</translation>
        </message>
        <message>
            <source>Two on Paper</source>
            <translation>先虛押兩手</translation>
        </message>
        <message>
            <source>Three Percent</source>
            <translation>百分之三</translation>
        </message>
        <message>
            <source>Hit and Run</source>
            <translation>見好就收</translation>
        </message>
        <message>
            <source>Follow the Shoe</source>
            <translation>跟上一手</translation>
        </message>
        <message>
            <source>Avant-Dernier</source>
            <translation>跟上上手</translation>
        </message>
        <message>
            <source>Ride the Dragon</source>
            <translation>跟龍</translation>
        </message>
        <message>
            <source>Break the Streak</source>
            <translation>斬龍</translation>
        </message>
        <message>
            <source>Two Strikes</source>
            <translation>兩輸換邊</translation>
        </message>
        <message>
            <source>Six in Turn</source>
            <translation>六手輪押</translation>
        </message>
        <message>
            <source>Follow the Chop</source>
            <translation>跟單跳</translation>
        </message>
        <message>
            <source>Big Eye Red</source>
            <translation>大眼仔跟紅</translation>
        </message>
        <message>
            <source>Three-Card 7 Count</source>
            <translation>三張 7 點算牌</translation>
        </message>
        <message>
            <source>Three-Card 8 Count</source>
            <translation>三張 8 點算牌</translation>
        </message>
        <message>
            <source>9 over 7 Count</source>
            <translation>9 勝 7 算牌</translation>
        </message>
        <message>
            <source>Give the system a name of up to {most} characters</source>
            <translation>請為投注法取一個不超過 {most} 個字符的名稱</translation>
        </message>
        <message>
            <source>The name holds a control character</source>
            <translation>名稱含有控制字符</translation>
        </message>
        <message>
            <source>Give a number from {least} to {most}</source>
            <translation>請填 {least} 至 {most} 之間的數字</translation>
        </message>
        <message>
            <source>“{text}” is not 1 to {most} of the letters P and B</source>
            <translation>「{text}」不是由 P 和 B 組成的 1 至 {most} 個字母</translation>
        </message>
        <message>
            <source>Give 1 to {most} patterns that back something</source>
            <translation>請給出 1 至 {most} 個會下注的排列</translation>
        </message>
        <message>
            <source>A pattern is given twice</source>
            <translation>有一個排列寫了兩次</translation>
        </message>
        <message>
            <source>Give ten tags, for ace to nine and then ten, not {count}</source>
            <translation>請給出十個計數值，依次為 A 至 9 和 10，而不是 {count} 個</translation>
        </message>
        <message>
            <source>Give at most two decimals</source>
            <translation>最多兩位小數</translation>
        </message>
        <message>
            <source>Give 1 to {most} stakes</source>
            <translation>請給出 1 至 {most} 個注碼</translation>
        </message>
        <message>
            <source>A stake is {least} to {most} units</source>
            <translation>注碼應為 {least} 至 {most} 個單位</translation>
        </message>
        <message>
            <source>Give a share above 0 and up to 100</source>
            <translation>比例須大於 0 且不超過 100</translation>
        </message>
        <message>
            <source>Step {step} leads to a step that does not exist</source>
            <translation>第 {step} 步指向不存在的步驟</translation>
        </message>
        <message>
            <source>Nothing leads to step {step}</source>
            <translation>沒有任何一級會轉到第 {step} 級</translation>
        </message>
        <message>
            <source>Every step is on paper, so it would never bet</source>
            <translation>每一級都是虛押，永遠不會下注</translation>
        </message>
        <message>
            <source>The stake must be a whole amount within {bet}'s limits, {limits}</source>
            <translation>注碼須為整數，且在{bet}的限紅 {limits} 之內</translation>
        </message>
        <message>
            <source>The bankroll must be from the table's minimum, {least}, to {most}</source>
            <translation>本金須在本枱最低注 {least} 至 {most} 之間</translation>
        </message>
        <message>
            <source>The stop-loss of {system} is under the table's minimum, {least}</source>
            <translation>{system}的止損低於賭枱最低注 {least}</translation>
        </message>
        <message>
            <source>Always one unit.</source>
            <translation>每局都下一個單位。</translation>
        </message>
        <message>
            <source>Double after a loss; back to one unit after a win.</source>
            <translation>輸後加倍；贏後回到一個單位。</translation>
        </message>
        <message>
            <source>Double after a win; back to one unit after a loss or the third win.</source>
            <translation>贏後加倍；輸後或連贏三局後回到一個單位。</translation>
        </message>
        <message>
            <source>One unit more after a loss, one less after a win, never under one.</source>
            <translation>輸後加一個單位，贏後減一個，最少一個。</translation>
        </message>
        <message>
            <source>Along 1, 1, 2, 3, 5…: one step on after a loss, two back after a win.</source>
            <translation>按 1、1、2、3、5… 下注：輸後進一步，贏後退兩步。</translation>
        </message>
        <message>
            <source>Along 1, 3, 2, 6 on wins; back to the start after a loss or the fourth win.</source>
            <translation>贏則按 1、3、2、6 遞進；輸一局或連贏四局後從頭開始。</translation>
        </message>
        <message>
            <source>Stop {win} ahead or {loss} behind.</source>
            <translation>贏 {win} 或輸 {loss} 即停。</translation>
        </message>
        <message>
            <source>Stop {amount} ahead.</source>
            <translation>贏 {amount} 即停。</translation>
        </message>
        <message>
            <source>Stop {amount} behind.</source>
            <translation>輸 {amount} 即停。</translation>
        </message>
        <message>
            <source>Back {bet}.</source>
            <translation>押{bet}。</translation>
        </message>
        <message>
            <source>Back {hand}, changing hands at {count} lost in a row.</source>
            <translation>押{hand}，連輸 {count} 局就換邊。</translation>
        </message>
        <message>
            <source>Follow the last winner.</source>
            <translation>跟上一局的贏家。</translation>
        </message>
        <message>
            <source>Oppose the last winner.</source>
            <translation>反上一局的贏家。</translation>
        </message>
        <message>
            <source>Follow the winner of {count} decisions ago.</source>
            <translation>跟倒數第 {count} 局的贏家。</translation>
        </message>
        <message>
            <source>Oppose the winner of {count} decisions ago.</source>
            <translation>反倒數第 {count} 局的贏家。</translation>
        </message>
        <message>
            <source>Follow a streak of {count} or more.</source>
            <translation>連開 {count} 局或以上就跟。</translation>
        </message>
        <message>
            <source>Oppose a streak of {count} or more.</source>
            <translation>連開 {count} 局或以上就反。</translation>
        </message>
        <message>
            <source>Back {letters} in turn.</source>
            <translation>按 {letters} 輪流押。</translation>
        </message>
        <message>
            <source>Answer {count} patterns.</source>
            <translation>應對 {count} 種排列。</translation>
        </message>
        <message>
            <source>After {letters}, back {bet}.</source>
            <translation>出現 {letters} 後押{bet}。</translation>
        </message>
        <message>
            <source>After {letters}, wait.</source>
            <translation>出現 {letters} 後不押。</translation>
        </message>
        <message>
            <source>{road}: back the hand that would mark it red.</source>
            <translation>{road}：押開出後會記紅的一方。</translation>
        </message>
        <message>
            <source>{road}: back the hand that would mark it blue.</source>
            <translation>{road}：押開出後會記藍的一方。</translation>
        </message>
        <message>
            <source>Back {bet} at a true count of {count} or more.</source>
            <translation>真數達到 {count} 時押{bet}。</translation>
        </message>
        <message>
            <source>One unit more after a win, but never more than would put the series one unit ahead.</source>
            <translation>贏後加一個單位，但以本輪淨贏一個單位為限。</translation>
        </message>
        <message>
            <source>Stake {share}% of the bankroll.</source>
            <translation>每次押本金的 {share}%。</translation>
        </message>
        <message>
            <source>From the list {list}, stake first plus last. A win strikes both; a loss adds it.</source>
            <translation>從數列 {list} 中取首尾之和下注。贏則劃去首尾；輸則添到末尾。</translation>
        </message>
        <message>
            <source>Always {units} units.</source>
            <translation>每次 {units} 個單位。</translation>
        </message>
        <message>
            <source>Stake {units}, in steps linked by hand.</source>
            <translation>押 {units}，各級自行連接。</translation>
        </message>
        <message>
            <source>Along {units} on wins</source>
            <translation>贏則按 {units} 遞進</translation>
        </message>
        <message>
            <source>Along {units} on losses</source>
            <translation>輸則按 {units} 遞進</translation>
        </message>
        <message>
            <source>{along}; otherwise back to the start.</source>
            <translation>{along}；否則從頭開始。</translation>
        </message>
        <message>
            <source>{along}; otherwise the same again.</source>
            <translation>{along}；否則注碼不變。</translation>
        </message>
        <message>
            <source>{along}; otherwise one step back.</source>
            <translation>{along}；否則退一級。</translation>
        </message>
        <message>
            <source>{along}; otherwise two steps back.</source>
            <translation>{along}；否則退兩級。</translation>
        </message>
        <message>
            <source>Stay on the last.</source>
            <translation>到最後一級便保持不變。</translation>
        </message>
        <message>
            <source>With this bet, no result can put you out.</source>
            <translation>這樣下注，任何結果都不會讓你出局。</translation>
        </message>
        <message>
            <source>No bet can get you there.</source>
            <translation>無論怎樣下注都無法晉級。</translation>
        </message>
        <message>
            <source>Risk nothing, and let their bets decide. You need: {results}.</source>
            <translation>不必冒險，由對手的注碼決定。你需要：{results}。</translation>
        </message>
        <message>
            <source>It covers both hands: a win beats {line}, and a loss still leaves enough.</source>
            <translation>兩邊都穩：贏了超過 {line}，輸了剩下的也夠。</translation>
        </message>
        <message>
            <source>It takes a Tie's 8 to 1 to beat {line}.</source>
            <translation>只有和的 1 賠 8 才能超過 {line}。</translation>
        </message>
        <message>
            <source>If {bet} wins, the stack to beat is {line}. A smaller bet falls short.</source>
            <translation>若{bet}贏，你要超過的是 {line}。注碼再小就不夠了。</translation>
        </message>
        <message>
            <source>It is too early to know the stack to beat, so risk little.</source>
            <translation>現在還看不出要超過多少，少冒險為好。</translation>
        </message>
        <message>
            <source>You are over the line, so let the chasers take the risks.</source>
            <translation>你在晉級線之上，讓追趕者去冒險。</translation>
        </message>
        <message>
            <source>You are over the line, but the chasers can pass you if you stand still.</source>
            <translation>你在晉級線之上，但原地不動就可能被追上。</translation>
        </message>
        <message>
            <source>You are level at the line, so let the others take the risks.</source>
            <translation>你在晉級線上與人持平，讓別人去冒險吧。</translation>
        </message>
        <message>
            <source>You are level at the line, and a win takes you over it.</source>
            <translation>你在晉級線上與人持平，贏一局就能過線。</translation>
        </message>
        <message>
            <source>You are under the line, but those above may fall back without your help.</source>
            <translation>你在晉級線之下，但前面的人可能自己退下來。</translation>
        </message>
        <message>
            <source>You are far behind, and a win brings the line within reach.</source>
            <translation>你落後很多，贏一局才有望追上晉級線。</translation>
        </message>
        <message>
            <source>You are under the line, and a win takes you over it.</source>
            <translation>你在晉級線之下，贏一局就能越過。</translation>
        </message>
        <message>
            <source>A win takes you over the line, and a loss leaves enough to try again.</source>
            <translation>贏了就越過晉級線，輸了也還夠再試一次。</translation>
        </message>
        <message>
            <source>Heat</source>
            <translation>初賽</translation>
        </message>
        <message>
            <source>Semi-final</source>
            <translation>半決賽</translation>
        </message>
        <message>
            <source>Final</source>
            <translation>決賽</translation>
        </message>
        <message>
            <source>{stage}: {place}</source>
            <translation>{stage}：{place}</translation>
        </message>
        <message>
            <source>Given up</source>
            <translation>已棄賽</translation>
        </message>
        <message>
            <source>Champion</source>
            <translation>冠軍</translation>
        </message>
        <message>
            <source>1st</source>
            <translation>第 1</translation>
        </message>
        <message>
            <source>2nd</source>
            <translation>第 2</translation>
        </message>
        <message>
            <source>3rd</source>
            <translation>第 3</translation>
        </message>
        <message>
            <source>4th</source>
            <translation>第 4</translation>
        </message>
        <message>
            <source>5th</source>
            <translation>第 5</translation>
        </message>
        <message>
            <source>6th</source>
            <translation>第 6</translation>
        </message>
        <message>
            <source>Casual</source>
            <translation>隨性</translation>
        </message>
        <message>
            <source>Sound</source>
            <translation>穩健</translation>
        </message>
        <message>
            <source>Expert</source>
            <translation>高手</translation>
        </message>
        <message>
            <source>{stake} on {bet}</source>
            <translation>{stake} 押{bet}</translation>
        </message>
        <message>
            <source>A table is 1 to {most} hands</source>
            <translation>每場為 1 至 {most} 局</translation>
        </message>
        <message>
            <source>A seat has at most {most} secret bets</source>
            <translation>每個座位最多 {most} 次暗注</translation>
        </message>
        <message>
            <source>There are more secret bets than hands</source>
            <translation>暗注次數多於局數</translation>
        </message>
        <message>
            <source>A seat starts with at most {most} chips</source>
            <translation>每個座位的起始籌碼最多為 {most}</translation>
        </message>
        <message>
            <source>The minimum bet is at least {step}</source>
            <translation>最低注至少為 {step}</translation>
        </message>
        <message>
            <source>From 1 to {most} seats can go on</source>
            <translation>晉級人數為 1 至 {most} 人</translation>
        </message>
        <message>
            <source>Stakes go in steps of {step}</source>
            <translation>注碼須為 {step} 的倍數</translation>
        </message>
        <message>
            <source>The maximum must be above the minimum</source>
            <translation>最高注碼須高於最低注碼</translation>
        </message>
        <message>
            <source>Each seat needs chips for at least two minimum bets</source>
            <translation>每個座位的籌碼至少要夠兩次最低注碼</translation>
        </message>
        <message>
            <source>The least here is {amount}</source>
            <translation>此處最少為 {amount}</translation>
        </message>
        <message>
            <source>The most that you can bet is {amount}</source>
            <translation>你最多可下 {amount}</translation>
        </message>
        <message>
            <source>Stakes go in steps of {step}: bet {low} or {high}</source>
            <translation>注碼須為 {step} 的倍數：請下 {low} 或 {high}</translation>
        </message>
        <message>
            <source>You have no secret bet left</source>
            <translation>你的暗注已用完</translation>
        </message>
        <message>
            <source>The burn and the last hand</source>
            <translation>銷牌與最後一局</translation>
        </message>
        <message>
            <source>Calling the totals</source>
            <translation>報點數</translation>
        </message>
        <message>
            <source>Calling the draws</source>
            <translation>判斷補牌</translation>
        </message>
        <message>
            <source>Calling the winner</source>
            <translation>宣佈贏家</translation>
        </message>
        <message>
            <source>Taking the losers</source>
            <translation>收取輸注</translation>
        </message>
        <message>
            <source>Paying the winners</source>
            <translation>賠付贏注</translation>
        </message>
        <message>
            <source>Commission</source>
            <translation>佣金</translation>
        </message>
        <message>
            <source>Next hand</source>
            <translation>下一局</translation>
        </message>
        <message>
            <source>That was the last hand, so the shoe is over.</source>
            <translation>剛才是最後一局，這一靴結束了。</translation>
        </message>
        <message>
            <source>The cutting card is out: call “last hand”, and deal one more.</source>
            <translation>切牌卡已出：喊「最後一局」，再發一局。</translation>
        </message>
        <message>
            <source>The cutting card has not come out, so play goes on.</source>
            <translation>切牌卡還沒出來，繼續發牌。</translation>
        </message>
        <message>
            <source>What comes next?</source>
            <translation>接下來是什麼？</translation>
        </message>
        <message>
            <source>Burning the cards</source>
            <translation>銷牌中</translation>
        </message>
        <message>
            <source>Collect from seat {seat}. How much is in its box?</source>
            <translation>向 {seat} 號座收佣金。佣金格裡有多少？</translation>
        </message>
        <message>
            <source>Dealing the cards</source>
            <translation>發牌中</translation>
        </message>
        <message>
            <source>{bet} at seat {seat}</source>
            <translation>{seat} 號座的{bet}</translation>
        </message>
        <message>
            <source>Click each bet, or press its seat's number.</source>
            <translation>逐一點擊各注，或按它的座號。</translation>
        </message>
        <message>
            <source>Pay the winners, from your right</source>
            <translation>從你的右手邊起，賠付贏注</translation>
        </message>
        <message>
            <source>All paid</source>
            <translation>賠付完畢</translation>
        </message>
        <message>
            <source>Take the losers, from your right</source>
            <translation>從你的右手邊起，收走輸注</translation>
        </message>
        <message>
            <source>All taken</source>
            <translation>收注完畢</translation>
        </message>
        <message>
            <source>Work seat by seat, from the highest number down.</source>
            <translation>要逐個座位處理，從最大的座號開始。</translation>
        </message>
        <message>
            <source>{result}: the {bet} bet pushes, and stays where it is.</source>
            <translation>{result}：{bet}的注碼退回，留在原處。</translation>
        </message>
        <message>
            <source>{result}: the {bet} bet won.</source>
            <translation>{result}：押{bet}的注贏了。</translation>
        </message>
        <message>
            <source>{result}: the {bet} bet lost.</source>
            <translation>{result}：押{bet}的注輸了。</translation>
        </message>
        <message>
            <source>Wins when: {case}</source>
            <translation>勝出條件：{case}</translation>
        </message>
        <message>
            <source>Pay {stack} in full</source>
            <translation>全額賠付：{stack}</translation>
        </message>
        <message>
            <source>Pay {stack}</source>
            <translation>賠付：{stack}</translation>
        </message>
        <message>
            <source>Mark seat {seat}'s commission on this bet</source>
            <translation>記下 {seat} 號座這一注的佣金</translation>
        </message>
        <message>
            <source>{count} cards that make {total}</source>
            <translation>{count} 張牌合計 {total} 點</translation>
        </message>
        <message>
            <source>Banker {total} when Player stands</source>
            <translation>閒不補牌時，莊 {total} 點</translation>
        </message>
        <message>
            <source>Banker {total} against a third card of {third}</source>
            <translation>莊 {total} 點，閒的第三張牌為 {third}</translation>
        </message>
        <message>
            <source>Natural</source>
            <translation>例牌</translation>
        </message>
        <message>
            <source>One colour</source>
            <translation>一種顏色</translation>
        </message>
        <message>
            <source>Two colours</source>
            <translation>兩種顏色</translation>
        </message>
        <message>
            <source>Three colours or more</source>
            <translation>三種或更多顏色</translation>
        </message>
        <message>
            <source>Up to {amount}</source>
            <translation>最高 {amount}</translation>
        </message>
        <message>
            <source>Tall stacks</source>
            <translation>高疊</translation>
        </message>
        <message>
            <source>Short stacks</source>
            <translation>矮疊</translation>
        </message>
        <message>
            <source>Totals</source>
            <translation>點數</translation>
        </message>
        <message>
            <source>Who draws</source>
            <translation>誰補牌</translation>
        </message>
        <message>
            <source>Banker 3 to 6</source>
            <translation>莊 3 至 6 點</translation>
        </message>
        <message>
            <source>Reading chips</source>
            <translation>數籌碼</translation>
        </message>
        <message>
            <source>Payouts</source>
            <translation>派彩</translation>
        </message>
        <message>
            <source>Reading the roads</source>
            <translation>看路紙</translation>
        </message>
        <message>
            <source>This table takes none. It has a rule in its place: {terms}.</source>
            <translation>這張枱不抽佣金，而是另有規則：{terms}。</translation>
        </message>
        <message>
            <source>Banker wins are paid in full, and {percent}% is marked in a box with your seat's number. You settle it when the shoe ends or you leave, so keep that much back.</source>
            <translation>莊贏時全額賠付，{percent}% 的佣金記在標有你座號的格子裡。一靴結束或你離枱時結清，所以要留出這筆錢。</translation>
        </message>
        <message>
            <source>Here the dealer takes {percent}% from each Banker win as it is paid. Other tables pay in full, mark what you owe, and collect it when the shoe ends or you leave.</source>
            <translation>在這張枱，荷官賠付莊贏時當場扣 {percent}%。有的枱全額賠付並記下欠款，到一靴結束或你離枱時再收。</translation>
        </message>
        <message>
            <source>Your time is up</source>
            <translation>時間到了</translation>
        </message>
        <message>
            <source>You have reached your limit</source>
            <translation>你已到止損線</translation>
        </message>
        <message>
            <source>Between hands, settle any commission and ask to “colour up”: the dealer swaps your small chips for larger ones. Take them to the cashier, who alone gives cash.</source>
            <translation>趁兩局之間結清佣金，並請荷官「換大碼」：把小額籌碼換成大額的。再拿到帳房，只有那裡能換現金。</translation>
        </message>
        <message>
            <source>Colouring up and leaving</source>
            <translation>換大碼與離枱</translation>
        </message>
        <message>
            <source>Wait for a hand to end, then lay your {amount} flat on the felt. The dealer may not take it from your hand, and will push you chips.</source>
            <translation>等一局結束，把 {amount} 平放在枱面上。荷官不能從你手中接錢，會把籌碼推給你。</translation>
        </message>
        <message>
            <source>Once the dealer says “no more bets”, keep your hands off your bet until it is paid or taken.</source>
            <translation>荷官說「買定離手」之後，在賠付或收走之前不要碰你的注碼。</translation>
        </message>
        <message>
            <source>At a small table only the dealer touches them. Where cards are squeezed, wait until they are pushed to you.</source>
            <translation>在小枱上只有荷官能碰牌。在可以咪牌的枱上，要等牌推到你面前。</translation>
        </message>
        <message>
            <source>You need not bet every hand, and a hand sat out costs nothing: press Free hand. At a busy table, you may be asked to bet or give up the seat.</source>
            <translation>不必每局都下注，不下注的一局不花錢：按「飛牌」即可。人多時，荷官可能請你下注或讓座。</translation>
        </message>
        <message>
            <source>It is up to you: usual in America, and barred in some countries. Between hands, slide a small chip forward and say “for the dealer”.</source>
            <translation>給不給由你：在美國很常見，有些國家則禁止。趁兩局之間把一枚小籌碼推向前，說「給荷官的」。</translation>
        </message>
        <message>
            <source>Buying in</source>
            <translation>買碼</translation>
        </message>
        <message>
            <source>Hands off the chips</source>
            <translation>不要碰籌碼</translation>
        </message>
        <message>
            <source>Hands off the cards</source>
            <translation>不要碰牌</translation>
        </message>
        <message>
            <source>Sitting a hand out</source>
            <translation>停一局不下注</translation>
        </message>
        <message>
            <source>Tipping</source>
            <translation>小費</translation>
        </message>
        <message>
            <source>You gave: {given}. The answer is: {right}.</source>
            <translation>你的回答：{given}。正確答案：{right}。</translation>
        </message>
        <message>
            <source>The usual bet must be from {least} to {most}</source>
            <translation>平時的注額須在 {least} 至 {most} 之間</translation>
        </message>
        <message>
            <source>The limit for losses cannot be more than the bankroll</source>
            <translation>止損額不能超過本金</translation>
        </message>
        <message>
            <source>The limit for losses must cover at least one usual bet</source>
            <translation>止損額至少要夠下一注</translation>
        </message>
        <message>
            <source>An evening is 1 to {most} hours</source>
            <translation>一晚為 1 至 {most} 小時</translation>
        </message>
        <message>
            <source>Your limit for losses leaves {amount} to bet</source>
            <translation>按你的止損額，還可下注 {amount}</translation>
        </message>
        <message>
            <source>The evening is over</source>
            <translation>今晚已經結束</translation>
        </message>
        <message>
            <source>Only the last digit counts, so the total is {total}.</source>
            <translation>只計個位數，所以是 {total} 點。</translation>
        </message>
        <message>
            <source>Tens and pictures count 0.</source>
            <translation>10 和公仔牌算 0 點。</translation>
        </message>
        <message>
            <source>Call {hand}'s total</source>
            <translation>報出{hand}的點數</translation>
        </message>
        <message>
            <source>What is this hand's total?</source>
            <translation>這手牌是多少點？</translation>
        </message>
        <message>
            <source>Player draws</source>
            <translation>閒家補牌</translation>
        </message>
        <message>
            <source>Banker draws</source>
            <translation>莊家補牌</translation>
        </message>
        <message>
            <source>Nobody draws</source>
            <translation>都不補牌</translation>
        </message>
        <message>
            <source>Who draws next?</source>
            <translation>接下來誰補牌？</translation>
        </message>
        <message>
            <source>{result}.</source>
            <translation>{result}。</translation>
        </message>
        <message>
            <source>Who wins?</source>
            <translation>哪一方贏？</translation>
        </message>
        <message>
            <source>{result}. {bet}: {pay}.</source>
            <translation>{result}。{bet}：{pay}。</translation>
        </message>
        <message>
            <source>It is paid in full, and {amount} is marked as owed.</source>
            <translation>先全額賠付，再記下所欠的 {amount}。</translation>
        </message>
        <message>
            <source>What does {stake} on {bet} win, apart from the stake?</source>
            <translation>押「{bet}」{stake}，不計本金可贏多少？</translation>
        </message>
        <message>
            <source>{percent}% of {stake} is {due}.</source>
            <translation>{stake} 的 {percent}% 是 {due}。</translation>
        </message>
        <message>
            <source>Take a tenth, {tenth}, and halve it.</source>
            <translation>先取十分之一，即 {tenth}，再減半。</translation>
        </message>
        <message>
            <source>Banker wins. What is the {percent}% commission on {stake}?</source>
            <translation>莊贏。{stake} 的 {percent}% 佣金是多少？</translation>
        </message>
        <message>
            <source>How much is this?</source>
            <translation>這些籌碼共多少？</translation>
        </message>
        <message>
            <source>As many are burned as the shown card counts. A ten or picture burns ten.</source>
            <translation>亮出的牌是幾點就銷幾張。10 和公仔牌銷十張。</translation>
        </message>
        <message>
            <source>How many cards do you burn?</source>
            <translation>要銷幾張牌？</translation>
        </message>
        <message>
            <source>It compares each column of the big road with the one before.</source>
            <translation>它把大路的每一列與前一列比較。</translation>
        </message>
        <message>
            <source>It compares each column of the big road with the one two back.</source>
            <translation>它把大路的每一列與往前第二列比較。</translation>
        </message>
        <message>
            <source>It compares each column of the big road with the one three back.</source>
            <translation>它把大路的每一列與往前第三列比較。</translation>
        </message>
        <message>
            <source>Red is a repeat, and blue is a change.</source>
            <translation>紅表示重複，藍表示變化。</translation>
        </message>
        <message>
            <source>The bead plate takes every hand in turn, six to a column.</source>
            <translation>珠盤路按順序記下每一局，每列六格。</translation>
        </message>
        <message>
            <source>A column for each streak: red rings for Banker, blue for Player, a green slash for a tie.</source>
            <translation>每段連勝佔一列：紅圈是莊，藍圈是閒，綠色斜線是和。</translation>
        </message>
        <message>
            <source>Down the column</source>
            <translation>沿本列向下</translation>
        </message>
        <message>
            <source>Top of a new column</source>
            <translation>新一列的頂格</translation>
        </message>
        <message>
            <source>To the right, as a tail</source>
            <translation>向右拐彎</translation>
        </message>
        <message>
            <source>A slash on the last ring</source>
            <translation>在上一個圈上畫斜線</translation>
        </message>
        <message>
            <source>A tie is a slash on the latest ring, and never ends a streak.</source>
            <translation>和局是在最近的圈上畫一條斜線，不會中斷連勝。</translation>
        </message>
        <message>
            <source>The other hand won, so a new column begins.</source>
            <translation>另一方贏了，所以新開一列。</translation>
        </message>
        <message>
            <source>The streak goes on, and the cell below is free.</source>
            <translation>連勝繼續，而下方一格是空的。</translation>
        </message>
        <message>
            <source>The streak goes on but cannot go down, so it turns right and keeps going right.</source>
            <translation>連勝繼續但無法向下，所以向右拐，之後一直向右。</translation>
        </message>
        <message>
            <source>Red</source>
            <translation>紅色</translation>
        </message>
        <message>
            <source>Blue</source>
            <translation>藍色</translation>
        </message>
        <message>
            <source>No mark</source>
            <translation>沒有標記</translation>
        </message>
        <message>
            <source>Ties make no mark on this road.</source>
            <translation>和局在這條路上不作標記。</translation>
        </message>
        <message>
            <source>There is no column to compare with yet.</source>
            <translation>暫時還沒有可比較的列。</translation>
        </message>
        <message>
            <source>The next result is {hand}. {road}: what is the next mark?</source>
            <translation>下一局開{hand}。{road}的下一個標記是什麼？</translation>
        </message>
        <message>
            <source>An ace is 1, tens and pictures are 0, and only the last digit of the sum counts.</source>
            <translation>A 算 1 點，10 和公仔牌算 0 點，總和只計個位數。</translation>
        </message>
        <message>
            <source>Two hands are dealt, called Player and Banker. Those are only names: you may back either, and the one nearer 9 wins. For this tour the cards are arranged, and the chips are not yours.</source>
            <translation>每局發兩手牌，叫做閒和莊。這只是名稱：押哪一邊都可以，較接近 9 點的一方贏。導覽中的牌是排好的，籌碼也不是你的。</translation>
        </message>
        <message>
            <source>Click the blue area to put a chip on Player. It pays 1 to 1.</source>
            <translation>點擊藍色區域，在閒上放一枚籌碼。賠率是 1 賠 1。</translation>
        </message>
        <message>
            <source>A two-card 8 or 9 is a natural, and ends the round at once. The bet that won is lit. In the long run, each {stake} on Player costs you {player}.</source>
            <translation>兩張牌得 8 或 9 點叫例牌，這一局立即結束。贏的注區會亮起。長期來看，每押 {stake} 在閒上，你要付出 {player}。</translation>
        </message>
        <message>
            <source>Now click the red area to back Banker.</source>
            <translation>現在點擊紅色區域押莊。</translation>
        </message>
        <message>
            <source>Player had 5, and draws one card on 0 to 5. Nobody chooses: fixed rules decide every card. Player won, so your bet was taken.</source>
            <translation>閒是 5 點，0 至 5 點要補一張。沒有人做選擇：每張牌都由固定規則決定。閒贏了，所以你的注被收走。</translation>
        </message>
        <message>
            <source>Back Banker once more.</source>
            <translation>再押一次莊。</translation>
        </message>
        <message>
            <source>Banker wins slightly more often, so the house keeps {commission}% of its wins. It is still the cheapest bet: each {stake} costs you {banker}.</source>
            <translation>莊贏的次數略多，所以賭場從莊的贏款中抽 {commission}%。它仍是代價最低的注：每押 {stake}，你要付出 {banker}。</translation>
        </message>
        <message>
            <source>Back Banker, and watch the shoe.</source>
            <translation>押莊，並留意牌靴。</translation>
        </message>
        <message>
            <source>The totals are equal, so your Banker bet came back and Tie won. Tie pays well, but is rare: each {stake} on it costs you {tie}.</source>
            <translation>兩邊點數相同，所以你押莊的注退回，和贏了。和的賠率高，但很少出現：每押 {stake}，你要付出 {tie}。</translation>
        </message>
        <message>
            <source>Banker's first two cards were a pair, so this side bet won too. Side bets are dear: each {stake} on a pair costs you {banker_pair}.</source>
            <translation>莊的頭兩張牌是對子，所以這個邊注也贏了。邊注代價很高：每押 {stake} 在對子上，你要付出 {banker_pair}。</translation>
        </message>
        <message>
            <source>These are the roads: the shoe so far, with red for Banker, blue for Player and green for a tie. The big road starts a column for each streak. They record the past, and predict nothing.</source>
            <translation>這些是路紙：這一靴至今的結果，紅為莊，藍為閒，綠為和。大路每遇新的連勝就另起一列。它們只記錄過去，不能預測。</translation>
        </message>
        <message>
            <source>The yellow cutting card came out, so one last hand is dealt. Back Player for it.</source>
            <translation>黃色的切牌卡出來了，所以再發最後一局。這局押閒吧。</translation>
        </message>
        <message>
            <source>That shoe is over. The dealer now shuffles, shows one card, and burns that many.</source>
            <translation>這一靴結束了。荷官現在洗牌，亮出一張，並按它的點數銷牌。</translation>
        </message>
        <message>
            <source>A new shoe, and clean roads. That is the whole game: your only choice is your bet. Next, rehearse a real visit, from buying in to leaving.</source>
            <translation>新的一靴，路紙也清空了。整個遊戲就是這樣：你唯一的選擇就是下什麼注。接下來，從買碼到離枱，演練一次真正的賭場之行。</translation>
        </message>
        <message>
            <source>There is no bet to make at this step</source>
            <translation>這一步不需要下注</translation>
        </message>
        <message>
            <source>For this step, put a chip on {bet}</source>
            <translation>這一步請把籌碼押在「{bet}」</translation>
        </message>
        <message>
            <source>On the tour, bet {most} at most</source>
            <translation>導覽中最多下注 {most}</translation>
        </message>
        <message>
            <source>under 1%</source>
            <translation>不到 1%</translation>
        </message>
        <message>
            <source>over 99%</source>
            <translation>超過 99%</translation>
        </message>
        <message>
            <source>{count} of {trips}</source>
            <translation>{trips} 趟中 {count} 趟</translation>
        </message>
        <message>
            <source>{share} lose some</source>
            <translation>{share} 輸一部分</translation>
        </message>
        <message>
            <source>{share} lose</source>
            <translation>{share} 輸</translation>
        </message>
        <message>
            <source>{share} break even</source>
            <translation>{share} 打平</translation>
        </message>
        <message>
            <source>{share} win</source>
            <translation>{share} 贏</translation>
        </message>
        <message>
            <source>Losers lose {amount} on average</source>
            <translation>輸的平均輸 {amount}</translation>
        </message>
        <message>
            <source>Winners win {amount} on average</source>
            <translation>贏的平均贏 {amount}</translation>
        </message>
        <message>
            <source>Player / Banker</source>
            <translation>閒 / 莊</translation>
        </message>
        <message>
            <source>Main</source>
            <translation>主注</translation>
        </message>
        <message>
            <source>Tie, side bets</source>
            <translation>和、邊注</translation>
        </message>
        <message>
            <source>Side</source>
            <translation>邊注</translation>
        </message>
        <message>
            <source>Shoe</source>
            <translation>牌靴</translation>
        </message>
        <message>
            <source>Betting</source>
            <translation>下注</translation>
        </message>
        <message>
            <source>Go</source>
            <translation>前往</translation>
        </message>
        <message>
            <source>View</source>
            <translation>顯示</translation>
        </message>
        <message>
            <source>Game</source>
            <translation>遊戲</translation>
        </message>
        <message>
            <source>Window</source>
            <translation>視窗</translation>
        </message>
        <message>
            <source>Help</source>
            <translation>說明</translation>
        </message>
        <message>
            <source>Moving about</source>
            <translation>移動焦點</translation>
        </message>
        <message>
            <source>Tournament</source>
            <translation>比賽</translation>
        </message>
        <message>
            <source>Dealing</source>
            <translation>當荷官</translation>
        </message>
        <message>
            <source>History</source>
            <translation>歷史</translation>
        </message>
        <message>
            <source>Scorecard</source>
            <translation>路紙記錄</translation>
        </message>
        <message>
            <source>Choose a chip</source>
            <translation>選擇籌碼</translation>
        </message>
        <message>
            <source>Add it to Player, Banker or Tie</source>
            <translation>把它押在閒、莊或和</translation>
        </message>
        <message>
            <source>Take it back</source>
            <translation>把它取回</translation>
        </message>
        <message>
            <source>Enter the winner</source>
            <translation>輸入贏家</translation>
        </message>
        <message>
            <source>Mark a Player or Banker pair</source>
            <translation>標記閒對或莊對</translation>
        </message>
        <message>
            <source>Note your usual bet there, or take it off</source>
            <translation>記下你在該處的常用注額，或取消</translation>
        </message>
        <message>
            <source>Take or pay that seat's Player or Banker bet</source>
            <translation>收走或賠付該座位的閒注或莊注</translation>
        </message>
        <message>
            <source>Take or pay its Tie or side bet</source>
            <translation>收走或賠付該座位的和注或邊注</translation>
        </message>
        <message>
            <source>Bend a card, move the cut, or step along a road or a replay</source>
            <translation>掀牌、移動切牌位置，或在路紙和回放中逐步移動</translation>
        </message>
        <message>
            <source>Type an amount</source>
            <translation>輸入金額</translation>
        </message>
        <message>
            <source>Deal</source>
            <translation>發牌</translation>
        </message>
        <message>
            <source>Deal, repeating the last bets if none are down; or finish the animation</source>
            <translation>發牌（未下注則重複上局投注）；或跳過動畫</translation>
        </message>
        <message>
            <source>Free hand</source>
            <translation>飛牌</translation>
        </message>
        <message>
            <source>Rebet</source>
            <translation>重複下注</translation>
        </message>
        <message>
            <source>Double</source>
            <translation>加倍</translation>
        </message>
        <message>
            <source>Clear</source>
            <translation>清除</translation>
        </message>
        <message>
            <source>Undo</source>
            <translation>復原</translation>
        </message>
        <message>
            <source>Next seat</source>
            <translation>下一個座位</translation>
        </message>
        <message>
            <source>Previous seat</source>
            <translation>上一個座位</translation>
        </message>
        <message>
            <source>Shoe…</source>
            <translation>牌靴…</translation>
        </message>
        <message>
            <source>Skip ahead…</source>
            <translation>連續飛牌…</translation>
        </message>
        <message>
            <source>Skip to the end of the shoe</source>
            <translation>飛牌至本靴結束</translation>
        </message>
        <message>
            <source>Repeat bets…</source>
            <translation>連續下注…</translation>
        </message>
        <message>
            <source>New shoe</source>
            <translation>換新靴</translation>
        </message>
        <message>
            <source>Lobby</source>
            <translation>大廳</translation>
        </message>
        <message>
            <source>To the lobby, and back to the table</source>
            <translation>前往大廳，或回到賭枱</translation>
        </message>
        <message>
            <source>Back to the table</source>
            <translation>回到賭枱</translation>
        </message>
        <message>
            <source>Play</source>
            <translation>玩牌</translation>
        </message>
        <message>
            <source>Tournaments</source>
            <translation>比賽</translation>
        </message>
        <message>
            <source>Last-hand puzzles</source>
            <translation>殘局練習</translation>
        </message>
        <message>
            <source>Review this table</source>
            <translation>復盤這一場</translation>
        </message>
        <message>
            <source>Learn</source>
            <translation>學習</translation>
        </message>
        <message>
            <source>Lab</source>
            <translation>實驗室</translation>
        </message>
        <message>
            <source>Keep a scorecard…</source>
            <translation>記錄路紙…</translation>
        </message>
        <message>
            <source>Your records</source>
            <translation>個人之最</translation>
        </message>
        <message>
            <source>Import shoes…</source>
            <translation>匯入牌靴…</translation>
        </message>
        <message>
            <source>Take the tour</source>
            <translation>新手導覽</translation>
        </message>
        <message>
            <source>A night out</source>
            <translation>賭場之夜</translation>
        </message>
        <message>
            <source>Go on with your evening</source>
            <translation>繼續今晚的牌局</translation>
        </message>
        <message>
            <source>How the evening went</source>
            <translation>今晚的結果</translation>
        </message>
        <message>
            <source>Drills</source>
            <translation>練習題</translation>
        </message>
        <message>
            <source>Deal a shoe</source>
            <translation>當荷官發一靴</translation>
        </message>
        <message>
            <source>Audition</source>
            <translation>荷官考核</translation>
        </message>
        <message>
            <source>Progress</source>
            <translation>進度</translation>
        </message>
        <message>
            <source>Odds</source>
            <translation>機率</translation>
        </message>
        <message>
            <source>Third-card chart</source>
            <translation>補牌表</translation>
        </message>
        <message>
            <source>Count a side bet</source>
            <translation>邊注算牌</translation>
        </message>
        <message>
            <source>Give the count</source>
            <translation>報出計數</translation>
        </message>
        <message>
            <source>Enlarge the roads</source>
            <translation>放大路紙</translation>
        </message>
        <message>
            <source>Roads in a window</source>
            <translation>在視窗中顯示路紙</translation>
        </message>
        <message>
            <source>Mute</source>
            <translation>靜音</translation>
        </message>
        <message>
            <source>Dealer's voice (English only)</source>
            <translation>荷官語音（僅英語）</translation>
        </message>
        <message>
            <source>Full screen</source>
            <translation>全螢幕</translation>
        </message>
        <message>
            <source>Squeeze</source>
            <translation>咪牌</translation>
        </message>
        <message>
            <source>Other card</source>
            <translation>另一張</translation>
        </message>
        <message>
            <source>Squeeze the other card</source>
            <translation>改咪另一張牌</translation>
        </message>
        <message>
            <source>Sideways</source>
            <translation>橫過來</translation>
        </message>
        <message>
            <source>Turn the squeezed card sideways</source>
            <translation>把正在咪的牌橫過來</translation>
        </message>
        <message>
            <source>Company</source>
            <translation>牌友</translation>
        </message>
        <message>
            <source>Computer players, on or off</source>
            <translation>開關電腦玩家</translation>
        </message>
        <message>
            <source>Seats…</source>
            <translation>座位…</translation>
        </message>
        <message>
            <source>Settings…</source>
            <translation>設定…</translation>
        </message>
        <message>
            <source>Restore a backup…</source>
            <translation>還原備份…</translation>
        </message>
        <message>
            <source>Build a table…</source>
            <translation>自建賭枱…</translation>
        </message>
        <message>
            <source>Menu</source>
            <translation>選單</translation>
        </message>
        <message>
            <source>Quit</source>
            <translation>結束</translation>
        </message>
        <message>
            <source>Minimise</source>
            <translation>最小化</translation>
        </message>
        <message>
            <source>Close</source>
            <translation>關閉</translation>
        </message>
        <message>
            <source>A card to take</source>
            <translation>隨身卡</translation>
        </message>
        <message>
            <source>About Baccarat</source>
            <translation>關於百家樂</translation>
        </message>
        <message>
            <source>Reach a control</source>
            <translation>移到下一個控制元件</translation>
        </message>
        <message>
            <source>Press it</source>
            <translation>按下該控制元件</translation>
        </message>
        <message>
            <source>Go back, or give the keys back to the table</source>
            <translation>返回，或把按鍵交還給賭枱</translation>
        </message>
        <message>
            <source>Paste a record to import</source>
            <translation>貼上要匯入的記錄</translation>
        </message>
        <message>
            <source>Minimum</source>
            <translation>最低注</translation>
        </message>
        <message>
            <source>All in</source>
            <translation>全押</translation>
        </message>
        <message>
            <source>Secret bet</source>
            <translation>暗注</translation>
        </message>
        <message>
            <source>Coach</source>
            <translation>教練</translation>
        </message>
        <message>
            <source>Use the coach's bet</source>
            <translation>採用教練的注碼</translation>
        </message>
        <message>
            <source>Show the best bet</source>
            <translation>顯示最佳下注</translation>
        </message>
        <message>
            <source>Tick a shoe</source>
            <translation>勾選一靴</translation>
        </message>
        <message>
            <source>Rename shoe…</source>
            <translation>重新命名牌靴…</translation>
        </message>
        <message>
            <source>Banker 6</source>
            <translation>莊 6 點</translation>
        </message>
        <message>
            <source>Three-card 7</source>
            <translation>三張 7 點</translation>
        </message>
        <message>
            <source>Insert a hand</source>
            <translation>插入一局</translation>
        </message>
        <message>
            <source>Delete the hand</source>
            <translation>刪除這一局</translation>
        </message>
        <message>
            <source>Next shoe</source>
            <translation>下一靴</translation>
        </message>
        <message>
            <source>Redo</source>
            <translation>重做</translation>
        </message>
        <message>
            <source>Space</source>
            <translation>空白鍵</translation>
        </message>
        <message>
            <source>Enter</source>
            <translation>Enter</translation>
        </message>
        <message>
            <source>Winner</source>
            <translation>贏家</translation>
        </message>
        <message>
            <source>Hand</source>
            <translation>局</translation>
        </message>
        <message>
            <source>Date</source>
            <translation>日期</translation>
        </message>
        <message>
            <source>{hand}'s cards</source>
            <translation>{hand}的牌</translation>
        </message>
        <message>
            <source>{hand}'s total</source>
            <translation>{hand}的點數</translation>
        </message>
        <message>
            <source>As they are found</source>
            <translation>自動識別</translation>
        </message>
        <message>
            <source>As it is found</source>
            <translation>自動識別</translation>
        </message>
        <message>
            <source>Choose…</source>
            <translation>請選擇…</translation>
        </message>
        <message>
            <source>Sheet or list</source>
            <translation>工作表或清單</translation>
        </message>
        <message>
            <source>Encoding</source>
            <translation>編碼</translation>
        </message>
        <message>
            <source>All that hold hands</source>
            <translation>全部（含牌局的）</translation>
        </message>
        <message>
            <source>No hand</source>
            <translation>不算一局</translation>
        </message>
        <message>
            <source>{word} means</source>
            <translation>{word} 表示</translation>
        </message>
        <message>
            <source>Play a shoe</source>
            <translation>玩一靴</translation>
        </message>
        <message>
            <source>Every hand is kept, with its cards and your bets.</source>
            <translation>每一局的牌和你的投注都會儲存。</translation>
        </message>
        <message>
            <source>Note down a real table's results as they come.</source>
            <translation>在真實的賭枱旁逐局記下結果。</translation>
        </message>
        <message>
            <source>From a text, a spreadsheet or the clipboard.</source>
            <translation>來自文字檔、試算表或剪貼簿。</translation>
        </message>
        <message>
            <source>Nothing for this seat and period</source>
            <translation>此座位在這段時間沒有記錄</translation>
        </message>
        <message>
            <source>Nothing here yet</source>
            <translation>暫無內容</translation>
        </message>
        <message>
            <source>Choose a round to see its bets and rules. Tick shoes to export them, or to study only those.</source>
            <translation>選擇一局可檢視下注和規則。勾選牌靴可匯出，或只研究這些牌靴。</translation>
        </message>
        <message>
            <source>Imported</source>
            <translation>已匯入</translation>
        </message>
        <message>
            <source>Today</source>
            <translation>今天</translation>
        </message>
        <message>
            <source>Yesterday</source>
            <translation>昨天</translation>
        </message>
        <message>
            <source>Hand {hand}: {result}</source>
            <translation>第 {hand} 局：{result}</translation>
        </message>
        <message>
            <source>1 hand</source>
            <translation>1 局</translation>
        </message>
        <message>
            <source>{count} hands</source>
            <translation>{count} 局</translation>
        </message>
        <message>
            <source>Any of these and more, as text, CSV, a workbook or JSON. Nothing is stored until you press Import.</source>
            <translation>這些及其他排列方式均可，支援文字檔、CSV、試算表和 JSON。按「匯入」之前不會儲存任何內容。</translation>
        </message>
        <message>
            <source>Choose a file…</source>
            <translation>選擇檔案…</translation>
        </message>
        <message>
            <source>Paste</source>
            <translation>貼上</translation>
        </message>
        <message>
            <source>Drop a file here</source>
            <translation>把檔案拖到這裡</translation>
        </message>
        <message>
            <source>Seat</source>
            <translation>座位</translation>
        </message>
        <message>
            <source>All time</source>
            <translation>全部時間</translation>
        </message>
        <message>
            <source>Last 7 days</source>
            <translation>最近 7 天</translation>
        </message>
        <message>
            <source>Last 30 days</source>
            <translation>最近 30 天</translation>
        </message>
        <message>
            <source>Between…</source>
            <translation>指定日期…</translation>
        </message>
        <message>
            <source>Period</source>
            <translation>時段</translation>
        </message>
        <message>
            <source>From</source>
            <translation>開始日期</translation>
        </message>
        <message>
            <source>To</source>
            <translation>結束日期</translation>
        </message>
        <message>
            <source>Currency</source>
            <translation>貨幣</translation>
        </message>
        <message>
            <source>{name} (left)</source>
            <translation>{name}（已離枱）</translation>
        </message>
        <message>
            <source>All seats</source>
            <translation>所有座位</translation>
        </message>
        <message>
            <source>Shoes</source>
            <translation>牌靴</translation>
        </message>
        <message>
            <source>Ticked</source>
            <translation>已勾選</translation>
        </message>
        <message>
            <source>Rounds</source>
            <translation>牌局</translation>
        </message>
        <message>
            <source>Import shoes</source>
            <translation>匯入牌靴</translation>
        </message>
        <message>
            <source>Preview</source>
            <translation>預覽</translation>
        </message>
        <message>
            <source>The shoes will be drawn here, once the record can be read.</source>
            <translation>讀懂記錄後，這裡會畫出各靴的路紙。</translation>
        </message>
        <message>
            <source>Warnings</source>
            <translation>警告</translation>
        </message>
        <message>
            <source>Import</source>
            <translation>匯入</translation>
        </message>
        <message>
            <source>Records</source>
            <translation>記錄</translation>
        </message>
        <message>
            <source>Change how it is read</source>
            <translation>調整讀取方式</translation>
        </message>
        <message>
            <source>Cancel</source>
            <translation>取消</translation>
        </message>
        <message>
            <source>Import one file at a time</source>
            <translation>每次只能匯入一個檔案</translation>
        </message>
        <message>
            <source>This file is not Unicode, and its results could not be read. Choose its encoding.</source>
            <translation>這個檔案不是 Unicode，讀不出其中的結果。請選擇它的編碼。</translation>
        </message>
        <message>
            <source>Shoes: {shoes}. Hands: {hands}. {counts}</source>
            <translation>共 {shoes} 靴，{hands} 局。{counts}</translation>
        </message>
        <message>
            <source>Sheets and lists not read: {names}</source>
            <translation>未讀取的工作表和清單：{names}</translation>
        </message>
        <message>
            <source>Also import the {hands} already stored or repeated</source>
            <translation>已儲存或重複的 {hands}也匯入</translation>
        </message>
        <message>
            <source>Nothing new to import</source>
            <translation>沒有新的牌局可匯入</translation>
        </message>
        <message>
            <source>Import {hands}</source>
            <translation>匯入 {hands}</translation>
        </message>
        <message>
            <source>Stopped. Nothing was imported.</source>
            <translation>已停止，沒有匯入任何內容。</translation>
        </message>
        <message>
            <source>Longest runs: {won} won, {lost} lost.</source>
            <translation>最多連贏 {won} 局，連輸 {lost} 局。</translation>
        </message>
        <message>
            <source>Rounds with a bet: {rounds}.</source>
            <translation>共下注 {rounds} 局。</translation>
        </message>
        <message>
            <source>Commission paid: {amount}</source>
            <translation>已付佣金：{amount}</translation>
        </message>
        <message>
            <source>What these bets cost on average.</source>
            <translation>這些投注平均會輸的金額。</translation>
        </message>
        <message>
            <source>What these bets earn on average.</source>
            <translation>這些投注平均會贏的金額。</translation>
        </message>
        <message>
            <source>With the same bets, luck stays within {amount} either way about 19 times in 20.</source>
            <translation>同樣的下法，20 次中約有 19 次，運氣帶來的輸贏不超過 {amount}。</translation>
        </message>
        <message>
            <source>Your result</source>
            <translation>你的輸贏</translation>
        </message>
        <message>
            <source>The house edge's part</source>
            <translation>賭場優勢的部分</translation>
        </message>
        <message>
            <source>Luck's part</source>
            <translation>運氣的部分</translation>
        </message>
        <message>
            <source>Your result, round by round</source>
            <translation>逐局累計輸贏</translation>
        </message>
        <message>
            <source>Rounds with a bet</source>
            <translation>有下注的局數</translation>
        </message>
        <message>
            <source>Placed</source>
            <translation>下注次數</translation>
        </message>
        <message>
            <source>Won</source>
            <translation>贏的次數</translation>
        </message>
        <message>
            <source>Staked</source>
            <translation>投注額</translation>
        </message>
        <message>
            <source>Result</source>
            <translation>輸贏</translation>
        </message>
        <message>
            <source>Expected</source>
            <translation>期望值</translation>
        </message>
        <message>
            <source>Totals per bet</source>
            <translation>各投注合計</translation>
        </message>
        <message>
            <source>Bet</source>
            <translation>投注</translation>
        </message>
        <message>
            <source>Likely range</source>
            <translation>可能範圍</translation>
        </message>
        <message>
            <source>Actual</source>
            <translation>實際</translation>
        </message>
        <message>
            <source>Each shoe will be kept here, to read, replay or test a system on.</source>
            <translation>每一靴都會儲存在這裡，可以看路、重播或測試投注法。</translation>
        </message>
        <message>
            <source>Once you have bet, this shows how much of your result was luck.</source>
            <translation>下過注之後，這裡會顯示你的輸贏有多少來自運氣。</translation>
        </message>
        <message>
            <source>This will set your shoes' winners and streaks beside what chance predicts.</source>
            <translation>這裡會把各靴的勝方和連勝與理論值作比較。</translation>
        </message>
        <message>
            <source>Shoes and rounds</source>
            <translation>牌靴與牌局</translation>
        </message>
        <message>
            <source>Luck and edge</source>
            <translation>運氣與優勢</translation>
        </message>
        <message>
            <source>Statistics</source>
            <translation>統計</translation>
        </message>
        <message>
            <source>Pasted</source>
            <translation>貼上的內容</translation>
        </message>
        <message>
            <source>No column divides the shoes</source>
            <translation>不按任何一欄分靴</translation>
        </message>
        <message>
            <source>The column {name} says who won</source>
            <translation>{name} 這一欄是贏家</translation>
        </message>
        <message>
            <source>The column {name} divides the shoes</source>
            <translation>按 {name} 這一欄分靴</translation>
        </message>
        <message>
            <source>The column {name} holds Player's cards</source>
            <translation>{name} 這一欄是閒家的牌</translation>
        </message>
        <message>
            <source>Another question follows</source>
            <translation>之後還有一個問題</translation>
        </message>
        <message>
            <source>Shoes: {shoes}. Hands: {hands}.</source>
            <translation>共 {shoes} 靴，{hands} 局。</translation>
        </message>
        <message>
            <source>Shoe {number} is shown.</source>
            <translation>圖為第 {number} 靴。</translation>
        </message>
        <message>
            <source>Repeats {name} in this record</source>
            <translation>與本記錄中的 {name} 重複</translation>
        </message>
        <message>
            <source>Already stored</source>
            <translation>已存在</translation>
        </message>
        <message>
            <source>{stored} already stored, {new} new</source>
            <translation>已儲存 {stored} 局，新增 {new} 局</translation>
        </message>
        <message>
            <source>Choose this reading</source>
            <translation>選用這種讀法</translation>
        </message>
        <message>
            <source>The file's cells</source>
            <translation>檔案中的儲存格</translation>
        </message>
        <message>
            <source>None yet. It will come from the shoes that you play.</source>
            <translation>還沒有。玩過幾靴牌就會有。</translation>
        </message>
        <message>
            <source>Reading…</source>
            <translation>正在讀取…</translation>
        </message>
        <message>
            <source>Replay: {shoe}</source>
            <translation>重播：{shoe}</translation>
        </message>
        <message>
            <source>Back</source>
            <translation>上一局</translation>
        </message>
        <message>
            <source>Forward</source>
            <translation>下一局</translation>
        </message>
        <message>
            <source>Return to my table</source>
            <translation>返回我的賭枱</translation>
        </message>
        <message>
            <source>Step with the arrow keys, or bet with practice money. Your seats are not touched.</source>
            <translation>用方向鍵逐局查看，或用練習籌碼下注。你的座位不受影響。</translation>
        </message>
        <message>
            <source>Bet at the time: {bets}</source>
            <translation>當時的投注：{bets}</translation>
        </message>
        <message>
            <source>{hand} pair</source>
            <translation>{hand}對</translation>
        </message>
        <message>
            <source>Your bet on {hand}</source>
            <translation>你押{hand}的注額</translation>
        </message>
        <message>
            <source>Your bet</source>
            <translation>你的注額</translation>
        </message>
        <message>
            <source>Who won</source>
            <translation>勝方</translation>
        </message>
        <message>
            <source>Where (optional)</source>
            <translation>地點（可不填）</translation>
        </message>
        <message>
            <source>Name</source>
            <translation>名稱</translation>
        </message>
        <message>
            <source>As each hand ends, press {player}, {banker} or {tie}.

The hands are listed here. Choose one to change it.</source>
            <translation>每局結束時，
閒按 {player}，莊按 {banker}，和按 {tie}。

各局會列在這裡，選取即可修改。</translation>
        </message>
        <message>
            <source>Finish</source>
            <translation>結束</translation>
        </message>
        <message>
            <source>changing the date</source>
            <translation>更改日期</translation>
        </message>
        <message>
            <source>changing hand {hand}</source>
            <translation>修改第 {hand} 局</translation>
        </message>
        <message>
            <source>entering hand {hand}</source>
            <translation>記入第 {hand} 局</translation>
        </message>
        <message>
            <source>A scorecard holds {most} hands. Start another for the next shoe.</source>
            <translation>一張路紙最多記 {most} 局。下一靴請另開一張。</translation>
        </message>
        <message>
            <source>inserting hand {hand}</source>
            <translation>插入第 {hand} 局</translation>
        </message>
        <message>
            <source>deleting hand {hand}</source>
            <translation>刪除第 {hand} 局</translation>
        </message>
        <message>
            <source>Hand {hand} has been deleted. Undo brings it back.</source>
            <translation>第 {hand} 局已刪除。復原可以找回。</translation>
        </message>
        <message>
            <source>Undone: {change}.</source>
            <translation>已復原：{change}。</translation>
        </message>
        <message>
            <source>Redone: {change}.</source>
            <translation>已重做：{change}。</translation>
        </message>
        <message>
            <source>starting the next shoe</source>
            <translation>開始下一靴</translation>
        </message>
        <message>
            <source>Your result: {net}</source>
            <translation>你的輸贏：{net}</translation>
        </message>
        <message>
            <source>Hands saved: {count}. Set any mark and your bet, then the winner. Bets are paid as at {table}.</source>
            <translation>已儲存 {count} 局。先設好標記和注額，再輸入勝方。按「{table}」的規則派彩。</translation>
        </message>
        <message>
            <source>You are changing hand {hand}.</source>
            <translation>正在修改第 {hand} 局。</translation>
        </message>
        <message>
            <source>Rounds as {format}</source>
            <translation>牌局匯出為 {format}</translation>
        </message>
        <message>
            <source>Bets as CSV, a row for each</source>
            <translation>下注匯出為 CSV，每注一行</translation>
        </message>
        <message>
            <source>This shoe's roads as PNG</source>
            <translation>本靴路紙（PNG）</translation>
        </message>
        <message>
            <source>Delete shoe…</source>
            <translation>刪除牌靴…</translation>
        </message>
        <message>
            <source>Clear history…</source>
            <translation>清除歷史…</translation>
        </message>
        <message>
            <source>Export…</source>
            <translation>匯出…</translation>
        </message>
        <message>
            <source>Untick all</source>
            <translation>全部取消勾選</translation>
        </message>
        <message>
            <source>Continue scorecard</source>
            <translation>繼續記錄路紙</translation>
        </message>
        <message>
            <source>Import…</source>
            <translation>匯入…</translation>
        </message>
        <message>
            <source>New scorecard</source>
            <translation>新增路紙</translation>
        </message>
        <message>
            <source>More…</source>
            <translation>更多…</translation>
        </message>
        <message>
            <source>Send to the lab</source>
            <translation>送到實驗室</translation>
        </message>
        <message>
            <source>Replay</source>
            <translation>重播</translation>
        </message>
        <message>
            <source>Export ticked ({count})…</source>
            <translation>匯出已勾選的（{count}）…</translation>
        </message>
        <message>
            <source>A name may have {most} characters at most</source>
            <translation>名稱最多 {most} 個字元</translation>
        </message>
        <message>
            <source>Export rounds</source>
            <translation>匯出牌局</translation>
        </message>
        <message>
            <source>Export the roads</source>
            <translation>匯出路紙</translation>
        </message>
        <message>
            <source>Delete “{name}”? A backup is made first.</source>
            <translation>要刪除「{name}」嗎？會先建立備份。</translation>
        </message>
        <message>
            <source>Delete</source>
            <translation>刪除</translation>
        </message>
        <message>
            <source>Clear every stored shoe and bet, imports and scorecards included? Balances and the shoe in play stay. A backup is made first.</source>
            <translation>要清除所有已儲存的牌靴和投注（包括匯入的記錄和路紙記錄）嗎？餘額和進行中的牌靴會保留。會先建立備份。</translation>
        </message>
        <message>
            <source>Clear history</source>
            <translation>清除歷史</translation>
        </message>
        <message>
            <source>Seen</source>
            <translation>實際</translation>
        </message>
        <message>
            <source>By chance</source>
            <translation>理論</translation>
        </message>
        <message>
            <source>Outside the usual range: {count} of {figures} figures. Chance alone often puts one there.</source>
            <translation>{figures} 項數據中有 {count} 項超出常見範圍。單憑偶然，也常會有一項如此。</translation>
        </message>
        <message>
            <source>These shoes look just as chance predicts.</source>
            <translation>這些牌靴與機率的預計相符。</translation>
        </message>
        <message>
            <source>Ticked shoes: {shoes}.</source>
            <translation>已勾選 {shoes} 靴。</translation>
        </message>
        <message>
            <source>Listed shoes: {shoes}.</source>
            <translation>列出 {shoes} 靴。</translation>
        </message>
        <message>
            <source>Hands: {hands}. Longest streak: {longest}.</source>
            <translation>共 {hands} 局。最長連勝 {longest} 局。</translation>
        </message>
        <message>
            <source>The white line is what chance predicts, and the pale band holds about 19 results in 20.</source>
            <translation>白線是按機率預計的值，淺色區間約涵蓋 20 次結果中的 19 次。</translation>
        </message>
        <message>
            <source>Streaks, by their length</source>
            <translation>按長度統計的連勝</translation>
        </message>
        <message>
            <source>Your system</source>
            <translation>你的投注法</translation>
        </message>
        <message>
            <source>Stop when ahead by</source>
            <translation>止贏金額</translation>
        </message>
        <message>
            <source>Stop when behind by</source>
            <translation>止蝕金額</translation>
        </message>
        <message>
            <source>Stop {win} ahead or {loss} behind. At 0, play on.</source>
            <translation>贏 {win} 或輸 {loss} 即停。填 0 則不停。</translation>
        </message>
        <message>
            <source>What to back</source>
            <translation>押什麼</translation>
        </message>
        <message>
            <source>How much</source>
            <translation>押多少</translation>
        </message>
        <message>
            <source>When to stop</source>
            <translation>何時停</translation>
        </message>
        <message>
            <source>Another shoe</source>
            <translation>換一靴</translation>
        </message>
        <message>
            <source>Delete…</source>
            <translation>刪除…</translation>
        </message>
        <message>
            <source>Save</source>
            <translation>儲存</translation>
        </message>
        <message>
            <source>Export the system</source>
            <translation>匯出投注法</translation>
        </message>
        <message>
            <source>Delete the system “{name}”? A backup is made first.</source>
            <translation>要刪除投注法「{name}」嗎？會先建立備份。</translation>
        </message>
        <message>
            <source>How many</source>
            <translation>局數</translation>
        </message>
        <message>
            <source>One bet</source>
            <translation>固定一種</translation>
        </message>
        <message>
            <source>Back {bet} on every hand.</source>
            <translation>每局都押 {bet}</translation>
        </message>
        <message>
            <source>Switch after losses</source>
            <translation>連輸換邊</translation>
        </message>
        <message>
            <source>Follow</source>
            <translation>跟</translation>
        </message>
        <message>
            <source>Oppose</source>
            <translation>反</translation>
        </message>
        <message>
            <source>Which side</source>
            <translation>押哪一方</translation>
        </message>
        <message>
            <source>{way} the winner {count} back, where 1 is the last. Ties do not count.</source>
            <translation>{way} 倒數第 {count} 局的贏家，1 即上一局。和局不計。</translation>
        </message>
        <message>
            <source>An earlier winner</source>
            <translation>先前的贏家</translation>
        </message>
        <message>
            <source>{way} a streak of {count} or more, and otherwise wait.</source>
            <translation>連開 {count} 局或以上就 {way} 否則不押。</translation>
        </message>
        <message>
            <source>A streak</source>
            <translation>長龍</translation>
        </message>
        <message>
            <source>A fixed order</source>
            <translation>固定順序</translation>
        </message>
        <message>
            <source>Back {letters} in turn, starting again with each shoe.</source>
            <translation>按 {letters} 輪流押，每靴從頭開始。</translation>
        </message>
        <message>
            <source>Patterns</source>
            <translation>排列</translation>
        </message>
        <message>
            <source>Answer {patterns}
The longest pattern that ends the shoe so far decides. With none, wait.</source>
            <translation>應對 {patterns}
以與本靴結尾相符的最長排列為準。都不相符則不押。</translation>
        </message>
        <message>
            <source>A derived road</source>
            <translation>下三路</translation>
        </message>
        <message>
            <source>red</source>
            <translation>紅</translation>
        </message>
        <message>
            <source>blue</source>
            <translation>藍</translation>
        </message>
        <message>
            <source>Colour</source>
            <translation>顏色</translation>
        </message>
        <message>
            <source>Back the hand whose win would mark the {road} {colour}</source>
            <translation>押開出後會使 {road} 記 {colour} 的一方</translation>
        </message>
        <message>
            <source>Tags</source>
            <translation>計數值</translation>
        </message>
        <message>
            <source>True count</source>
            <translation>真數</translation>
        </message>
        <message>
            <source>A card count</source>
            <translation>算牌</translation>
        </message>
        <message>
            <source>Back {bet} at a true count of {count} or more.
Count ace to nine, then ten, as {tags}</source>
            <translation>真數達到 {count} 時押 {bet}
A 至 9 和 10 依次計為 {tags}</translation>
        </message>
        <message>
            <source>Plan</source>
            <translation>注碼法</translation>
        </message>
        <message>
            <source>A well-known plan</source>
            <translation>常見注碼法</translation>
        </message>
        <message>
            <source>Stakes, in units</source>
            <translation>注碼（單位數）</translation>
        </message>
        <message>
            <source>a win</source>
            <translation>贏</translation>
        </message>
        <message>
            <source>a loss</source>
            <translation>輸</translation>
        </message>
        <message>
            <source>Move on after</source>
            <translation>何時進一級</translation>
        </message>
        <message>
            <source>start again</source>
            <translation>從頭開始</translation>
        </message>
        <message>
            <source>stay</source>
            <translation>保持不變</translation>
        </message>
        <message>
            <source>go back one</source>
            <translation>退一級</translation>
        </message>
        <message>
            <source>go back two</source>
            <translation>退兩級</translation>
        </message>
        <message>
            <source>At the end</source>
            <translation>到末級後</translation>
        </message>
        <message>
            <source>Stake {units} units; 0 is a bet on paper.
Move on after {on}, or else {back}. At the end, {end}</source>
            <translation>依次押 {units} 個單位；0 為虛押。
{on} 則進一級，否則 {back}；到末級後 {end}</translation>
        </message>
        <message>
            <source>A list of stakes</source>
            <translation>注碼數列</translation>
        </message>
        <message>
            <source>After a win, go to step</source>
            <translation>贏後轉到第幾級</translation>
        </message>
        <message>
            <source>After a loss, go to step</source>
            <translation>輸後轉到第幾級</translation>
        </message>
        <message>
            <source>Give each stake one step for a win and one for a loss</source>
            <translation>請為每個注碼各給出贏後和輸後轉到的級</translation>
        </message>
        <message>
            <source>Stake {units} units, as steps 1, 2, 3…
From each, a win leads to step {wins} and a loss to {losses}</source>
            <translation>押 {units} 個單位，依次為第 1、2、3… 級
各級贏後轉到 {wins} 輸後轉到 {losses}</translation>
        </message>
        <message>
            <source>Linked steps</source>
            <translation>自行連接各級</translation>
        </message>
        <message>
            <source>From the list {list} stake first plus last.
A win strikes both; a loss adds the stake to the end.</source>
            <translation>從數列 {list} 中取首尾之和下注。
贏則劃去首尾；輸則把注碼添到末尾。</translation>
        </message>
        <message>
            <source>A percentage</source>
            <translation>按比例</translation>
        </message>
        <message>
            <source>Stake {share}% of the bankroll, and at least the table's minimum.</source>
            <translation>每次押本金的 {share}%，至少為賭枱最低注。</translation>
        </message>
        <message>
            <source>Run</source>
            <translation>執行</translation>
        </message>
        <message>
            <source>Verdicts</source>
            <translation>結論</translation>
        </message>
        <message>
            <source>Over time</source>
            <translation>走勢</translation>
        </message>
        <message>
            <source>Figures</source>
            <translation>數據</translation>
        </message>
        <message>
            <source>Add a system…</source>
            <translation>新增投注法…</translation>
        </message>
        <message>
            <source>Export the results</source>
            <translation>匯出結果</translation>
        </message>
        <message>
            <source>The summary as CSV</source>
            <translation>摘要（CSV）</translation>
        </message>
        <message>
            <source>The bankrolls over time as CSV</source>
            <translation>本金走勢（CSV）</translation>
        </message>
        <message>
            <source>This view as PNG</source>
            <translation>目前畫面（PNG）</translation>
        </message>
        <message>
            <source>Add a system to see how it does.</source>
            <translation>新增一個投注法，看看它的表現。</translation>
        </message>
        <message>
            <source>{name} made way: {most} are compared at once</source>
            <translation>{name}已讓位：最多同時比較 {most} 個</translation>
        </message>
        <message>
            <source>Out of date: press Run. These results are from {run}</source>
            <translation>結果已過時：請按「執行」。這些結果來自 {run}</translation>
        </message>
        <message>
            <source>The true count never got that high.</source>
            <translation>真數從未達到這麼高。</translation>
        </message>
        <message>
            <source>You would bet {share} of hands, and lose {units} units a shoe.</source>
            <translation>你會在 {share} 的牌局下注，每靴輸 {units} 個單位。</translation>
        </message>
        <message>
            <source>You would bet {share} of hands and earn next to nothing: under one unit in 100 shoes.</source>
            <translation>你會在 {share} 的牌局下注，但幾乎賺不到：100 靴還不到一個單位。</translation>
        </message>
        <message>
            <source>You would bet {share} of hands, and there are too few shoes to tell whether that wins.</source>
            <translation>你會在 {share} 的牌局下注，但靴數太少，看不出能否贏。</translation>
        </message>
        <message>
            <source>You would bet {share} of hands with an edge of {edge}, and earn {units} units a shoe. That takes about {shoes} shoes to outweigh ordinary luck.</source>
            <translation>你會在 {share} 的牌局下注，優勢為 {edge}，每靴賺 {units} 個單位。大約要 {shoes} 靴才能蓋過平常的運氣起伏。</translation>
        </message>
        <message>
            <source>Derive from the exact odds</source>
            <translation>由精確機率推算</translation>
        </message>
        <message>
            <source>Published tags</source>
            <translation>已發表的計數值</translation>
        </message>
        <message>
            <source>Save as a system…</source>
            <translation>存為投注法…</translation>
        </message>
        <message>
            <source>From a true count of</source>
            <translation>起押真數</translation>
        </message>
        <message>
            <source>Cards cut off</source>
            <translation>切掉的牌數</translation>
        </message>
        <message>
            <source>Shoes to simulate</source>
            <translation>模擬靴數</translation>
        </message>
        <message>
            <source>The count</source>
            <translation>算牌方法</translation>
        </message>
        <message>
            <source>Units a shoe, by the count</source>
            <translation>每靴盈利單位，按真數</translation>
        </message>
        <message>
            <source>Units a shoe, by the cut</source>
            <translation>每靴盈利單位，按切牌</translation>
        </message>
        <message>
            <source>Dealing…</source>
            <translation>正在發牌…</translation>
        </message>
        <message>
            <source>No card's value matters more than another's to this bet, so no such count can beat it.</source>
            <translation>各種點數對這種注的影響都一樣，所以這類算牌贏不了它。</translation>
        </message>
        <message>
            <source>From {shoes} shoes; the simulation's 95% interval is {range} units. The tags follow the cards' exact effects to {share}.</source>
            <translation>根據 {shoes} 靴；模擬的 95% 區間為 {range} 個單位。計數值與各牌精確影響的吻合度為 {share}。</translation>
        </message>
        <message>
            <source>{bet} count</source>
            <translation>{bet}算牌</translation>
        </message>
        <message>
            <source>The simulation's error</source>
            <translation>模擬誤差</translation>
        </message>
        <message>
            <source>Your choice</source>
            <translation>你的選擇</translation>
        </message>
        <message>
            <source>Show 95% intervals</source>
            <translation>顯示 95% 區間</translation>
        </message>
        <message>
            <source>An interval is the simulation's own error. It is not the range of one evening's results.</source>
            <translation>區間只是模擬本身的誤差，並不是一晚輸贏的範圍。</translation>
        </message>
        <message>
            <source>Loss per dollar in this run</source>
            <translation>本次執行每元投注的損失</translation>
        </message>
        <message>
            <source>Share of the money bet that this run lost</source>
            <translation>本次執行輸掉的投注比例</translation>
        </message>
        <message>
            <source>Average result in this run</source>
            <translation>本次執行的平均輸贏</translation>
        </message>
        <message>
            <source>The same in units</source>
            <translation>折合單位數</translation>
        </message>
        <message>
            <source>Average result in the long run</source>
            <translation>長期平均輸贏</translation>
        </message>
        <message>
            <source>Leaves ahead</source>
            <translation>贏錢離場</translation>
        </message>
        <message>
            <source>Average win, when ahead</source>
            <translation>贏錢時平均贏</translation>
        </message>
        <message>
            <source>Average loss, when behind</source>
            <translation>輸錢時平均輸</translation>
        </message>
        <message>
            <source>Goes broke</source>
            <translation>輸光</translation>
        </message>
        <message>
            <source>House edge off a fresh shoe</source>
            <translation>新牌靴的賭場優勢</translation>
        </message>
        <message>
            <source>Bets placed in a trip</source>
            <translation>每趟下注次數</translation>
        </message>
        <message>
            <source>Strike rate, pushes aside</source>
            <translation>命中率（不計退注）</translation>
        </message>
        <message>
            <source>Wagered in a trip</source>
            <translation>每趟總投注</translation>
        </message>
        <message>
            <source>Longest losing run (median)</source>
            <translation>最長連輸（中位數）</translation>
        </message>
        <message>
            <source>Longest losing run seen</source>
            <translation>出現過的最長連輸</translation>
        </message>
        <message>
            <source>Largest stake (median)</source>
            <translation>最大注額（中位數）</translation>
        </message>
        <message>
            <source>Largest stake seen</source>
            <translation>出現過的最大注額</translation>
        </message>
        <message>
            <source>Trips cut by the maximum</source>
            <translation>受最高注限制的行程</translation>
        </message>
        <message>
            <source>Deepest fall (median)</source>
            <translation>最大回落（中位數）</translation>
        </message>
        <message>
            <source>Worst trip</source>
            <translation>最差的一趟</translation>
        </message>
        <message>
            <source>Bankroll over the trip</source>
            <translation>行程中的本金變化</translation>
        </message>
        <message>
            <source>9 trips in 10</source>
            <translation>九成行程</translation>
        </message>
        <message>
            <source>Half of trips</source>
            <translation>半數行程</translation>
        </message>
        <message>
            <source>Median</source>
            <translation>中位數</translation>
        </message>
        <message>
            <source>Average</source>
            <translation>平均</translation>
        </message>
        <message>
            <source>Nine trips in ten end between {low} and {high}.</source>
            <translation>十趟中有九趟的輸贏在 {low} 至 {high} 之間。</translation>
        </message>
        <message>
            <source>{share} go broke</source>
            <translation>{share} 輸光</translation>
        </message>
        <message>
            <source>My system</source>
            <translation>我的投注法</translation>
        </message>
        <message>
            <source>To the comparison</source>
            <translation>返回比較</translation>
        </message>
        <message>
            <source>Build your own…</source>
            <translation>自建投注法…</translation>
        </message>
        <message>
            <source>Import a system…</source>
            <translation>匯入投注法…</translation>
        </message>
        <message>
            <source>Choose a system to compare it, up to {most} at once. The bars are its stakes over one shoe.</source>
            <translation>選擇要比較的投注法，最多同時 {most} 個。柱形是它在一靴中的注碼。</translation>
        </message>
        <message>
            <source>Your own</source>
            <translation>你自己的</translation>
        </message>
        <message>
            <source>Counting cards</source>
            <translation>算牌類</translation>
        </message>
        <message>
            <source>Copy…</source>
            <translation>複製…</translation>
        </message>
        <message>
            <source>Change…</source>
            <translation>修改…</translation>
        </message>
        <message>
            <source>Import a system</source>
            <translation>匯入投注法</translation>
        </message>
        <message>
            <source>Rehearse a trip</source>
            <translation>行程預演</translation>
        </message>
        <message>
            <source>Compare systems</source>
            <translation>比較投注法</translation>
        </message>
        <message>
            <source>Count cards</source>
            <translation>算牌分析</translation>
        </message>
        <message>
            <source>At your table: {table}</source>
            <translation>你的賭枱：{table}</translation>
        </message>
        <message>
            <source>None of the simulated trips.</source>
            <translation>模擬中一趟也沒有。</translation>
        </message>
        <message>
            <source>About one trip in {count}.</source>
            <translation>約每 {count} 趟有一趟。</translation>
        </message>
        <message>
            <source>About {count} trips in 10.</source>
            <translation>十趟中約有 {count} 趟。</translation>
        </message>
        <message>
            <source>Nearly every trip.</source>
            <translation>幾乎每一趟。</translation>
        </message>
        <message>
            <source>Expected result</source>
            <translation>預期輸贏</translation>
        </message>
        <message>
            <source>Chance of going broke</source>
            <translation>輸光的機率</translation>
        </message>
        <message>
            <source>Chance of leaving ahead</source>
            <translation>贏錢離場的機率</translation>
        </message>
        <message>
            <source>How the trips ended</source>
            <translation>各趟行程的結果</translation>
        </message>
        <message>
            <source>Bankroll</source>
            <translation>本金</translation>
        </message>
        <message>
            <source>Stake</source>
            <translation>注額</translation>
        </message>
        <message>
            <source>Hours</source>
            <translation>玩幾小時</translation>
        </message>
        <message>
            <source>Hands an hour</source>
            <translation>每小時局數</translation>
        </message>
        <message>
            <source>The stake is more than the bankroll</source>
            <translation>注碼超過了本金</translation>
        </message>
        <message>
            <source>An average. One trip will be far from it.</source>
            <translation>這是平均數，單獨一趟會相差很遠。</translation>
        </message>
        <message>
            <source>You bet {stake} on {bet} for up to {rounds} rounds, at a house edge of {edge}.</source>
            <translation>你每局押{bet} {stake}，最多 {rounds} 局，賭場優勢為 {edge}。</translation>
        </message>
        <message>
            <source>From {trips} simulated trips. Each dot is 1% of them. The chances are good to about ±{error}.</source>
            <translation>根據 {trips} 趟模擬，每個圓點代表其中的 1%。機率的誤差約為 ±{error}。</translation>
        </message>
        <message>
            <source>won</source>
            <translation>贏</translation>
        </message>
        <message>
            <source>lost</source>
            <translation>輸</translation>
        </message>
        <message>
            <source>push</source>
            <translation>退注</translation>
        </message>
        <message>
            <source>Above each hand's winner: the side backed, and the stake in units.</source>
            <translation>每局贏家上方：所押的一方和注碼（單位數）。</translation>
        </message>
        <message>
            <source>A sample shoe</source>
            <translation>示例牌靴</translation>
        </message>
        <message>
            <source>Freshly shuffled shoes</source>
            <translation>新洗的牌靴</translation>
        </message>
        <message>
            <source>Shoes dealt here</source>
            <translation>在這裡發過的牌靴</translation>
        </message>
        <message>
            <source>Imports and scorecards</source>
            <translation>匯入的記錄和路紙記錄</translation>
        </message>
        <message>
            <source>Unit</source>
            <translation>單位注額</translation>
        </message>
        <message>
            <source>Cards</source>
            <translation>牌</translation>
        </message>
        <message>
            <source>Rounds a trip</source>
            <translation>每趟局數</translation>
        </message>
        <message>
            <source>Trips</source>
            <translation>趟數</translation>
        </message>
        <message>
            <source>Seed</source>
            <translation>隨機種子</translation>
        </message>
        <message>
            <source>Shoes chosen in History: {count}</source>
            <translation>在歷史中選定的 {count} 靴</translation>
        </message>
        <message>
            <source>Another system has that name</source>
            <translation>已有投注法使用這個名稱</translation>
        </message>
        <message>
            <source>That shoe may have changed since these results. Press Run again.</source>
            <translation>得出這些結果之後，那靴牌可能已經改動。請重新執行。</translation>
        </message>
        <message>
            <source>There are no such shoes yet</source>
            <translation>還沒有這類牌靴</translation>
        </message>
        <message>
            <source>The stored shoes lack the cards needed to settle these bets</source>
            <translation>已儲存的牌靴缺少結算這些投注所需的牌面</translation>
        </message>
        <message>
            <source>Tag for {rank}</source>
            <translation>{rank} 的計數值</translation>
        </message>
        <message>
            <source>new shoe</source>
            <translation>新一靴</translation>
        </message>
        <message>
            <source>cut from {amount}</source>
            <translation>原應下 {amount}</translation>
        </message>
        <message>
            <source>waits</source>
            <translation>觀望</translation>
        </message>
        <message>
            <source>on paper</source>
            <translation>虛押</translation>
        </message>
        <message>
            <source>One trip</source>
            <translation>單趟行程</translation>
        </message>
        <message>
            <source>System</source>
            <translation>投注法</translation>
        </message>
        <message>
            <source>Trip</source>
            <translation>行程</translation>
        </message>
        <message>
            <source>Round</source>
            <translation>局</translation>
        </message>
        <message>
            <source>The worst trip</source>
            <translation>最差的一趟</translation>
        </message>
        <message>
            <source>Show the worst trip</source>
            <translation>查看最差一趟</translation>
        </message>
        <message>
            <source>Remove</source>
            <translation>移除</translation>
        </message>
        <message>
            <source>too few shoes to tell</source>
            <translation>靴數太少，無法判斷</translation>
        </message>
        <message>
            <source>Nothing leads to step {step}, so it is never played.</source>
            <translation>沒有任何一級會轉到第 {step} 級，所以它永遠用不上。</translation>
        </message>
        <message>
            <source>Your table has no {bet}, so the usual pay is used.</source>
            <translation>你的賭枱沒有{bet}，因此按常見賠率計算。</translation>
        </message>
        <message>
            <source>It bets about {wagered} a trip. There are too few shoes to tell whether it wins.</source>
            <translation>每趟約投注 {wagered}。靴數太少，還看不出能不能贏。</translation>
        </message>
        <message>
            <source>In the long run it bets about {wagered} a trip and wins about {amount}.</source>
            <translation>長期來看，每趟約投注 {wagered}，約贏 {amount}。</translation>
        </message>
        <message>
            <source>In the long run it bets about {wagered} a trip and loses about {amount}.</source>
            <translation>長期來看，每趟約投注 {wagered}，約輸 {amount}。</translation>
        </message>
        <message>
            <source>That is {each} for every {hundred} that it bets.</source>
            <translation>折合每 {hundred} 投注 {each}。</translation>
        </message>
        <message>
            <source>That is {each} for every {hundred} that it bets, the same as flat bets on {bets}.</source>
            <translation>折合每 {hundred} 投注 {each}，與平注押{bets}完全一樣。</translation>
        </message>
        <message>
            <source>That is {each} for every {hundred} that it bets, the same as flat bets on its mix of {bets}.</source>
            <translation>折合每 {hundred} 投注 {each}，與按同樣比例平注押{bets}完全一樣。</translation>
        </message>
        <message>
            <source> and </source>
            <translation>、</translation>
        </message>
        <message>
            <source>It won {amount} from bets of {wagered}.</source>
            <translation>共投注 {wagered}，贏了 {amount}。</translation>
        </message>
        <message>
            <source>It lost {amount} from bets of {wagered}.</source>
            <translation>共投注 {wagered}，輸了 {amount}。</translation>
        </message>
        <message>
            <source>It broke even on bets of {wagered}.</source>
            <translation>共投注 {wagered}，不輸不贏。</translation>
        </message>
        <message>
            <source>That is too few shoes to judge by. Luck alone gives as good a result {share} of the time.</source>
            <translation>靴數太少，不足為憑。單靠運氣，也有 {share} 的機會得到這麼好的結果。</translation>
        </message>
        <message>
            <source>Luck alone gives as good a result {share} of the time.</source>
            <translation>單靠運氣，也有 {share} 的機會得到這麼好的結果。</translation>
        </message>
        <message>
            <source>It ended ahead in {ahead} trips, which are too few to judge by.</source>
            <translation>贏錢離場的趟數為 {ahead}，趟數太少，不足為憑。</translation>
        </message>
        <message>
            <source>It ends ahead in {ahead} of trips.</source>
            <translation>有 {ahead} 的趟數贏錢離場。</translation>
        </message>
        <message>
            <source>{ahead} of trips win about {win} and {behind} lose about {loss}, with {broke} going broke.</source>
            <translation>{ahead} 的趟數約贏 {win}，{behind} 約輸 {loss}，有 {broke} 輸光。</translation>
        </message>
        <message>
            <source>{ahead} of trips win about {win} and {behind} lose about {loss}.</source>
            <translation>{ahead} 的趟數約贏 {win}，{behind} 約輸 {loss}。</translation>
        </message>
        <message>
            <source>It never found a hand to bet on.</source>
            <translation>它始終沒有等到可押的一局。</translation>
        </message>
        <message>
            <source>No stored shoe suits it: it needs every card, and a count needs one shoe at a time.</source>
            <translation>沒有適合它的已存牌靴：它需要每一張牌，算牌還要求記錄不超過一靴。</translation>
        </message>
        <message>
            <source>Not run yet.</source>
            <translation>尚未執行。</translation>
        </message>
        <message>
            <source>Shoes left out, as {names} cannot play them: {count}</source>
            <translation>因{names}無法使用而略去的牌靴：{count}</translation>
        </message>
        <message>
            <source>{unit} units from {bankroll}</source>
            <translation>單位 {unit}，本金 {bankroll}</translation>
        </message>
        <message>
            <source>Stored shoes, each one trip: {trips}</source>
            <translation>已存牌靴，每靴一趟：{trips}</translation>
        </message>
        <message>
            <source>{trips} trips of {rounds} rounds, seed {seed}</source>
            <translation>{trips} 趟，每趟 {rounds} 局，種子 {seed}</translation>
        </message>
        <message>
            <source>No system that ignores the cards changes the house edge. It changes only how results spread.</source>
            <translation>任何不看牌的投注法都改變不了賭場優勢，只會改變輸贏的分佈。</translation>
        </message>
        <message>
            <source>It went broke.</source>
            <translation>它輸光了。</translation>
        </message>
        <message>
            <source>It reached its stop.</source>
            <translation>它到了停手點。</translation>
        </message>
        <message>
            <source>Hands: {hands}. Bets: {bets}, of which {won} won. Largest stake: {stake}. Result: {net}.</source>
            <translation>共 {hands} 局，下注 {bets} 次，贏 {won} 次。最大注碼：{stake}。輸贏：{net}。</translation>
        </message>
        <message>
            <source>The pass mark is {share} right at {count} hands an hour.</source>
            <translation>及格線是正確率 {share}，每小時 {count} 局。</translation>
        </message>
        <message>
            <source>Passed</source>
            <translation>及格</translation>
        </message>
        <message>
            <source>Not passed</source>
            <translation>不及格</translation>
        </message>
        <message>
            <source>Not finished</source>
            <translation>未完成</translation>
        </message>
        <message>
            <source>{result}. {mark}</source>
            <translation>{result}。{mark}</translation>
        </message>
        <message>
            <source>Pass mark</source>
            <translation>及格區</translation>
        </message>
        <message>
            <source>Each audition that you finish is marked here.</source>
            <translation>每次完成的考核都會標在這裡。</translation>
        </message>
        <message>
            <source>{count} hands for {bettors} bettors, with stakes of up to {most}, against the clock.</source>
            <translation>為 {bettors} 位客人發 {count} 局，注額最高 {most}，計時進行。</translation>
        </message>
        <message>
            <source>Nobody corrects you. Each mistake is shown at the end, and comes up again in the drills.</source>
            <translation>沒有人糾正你。每個錯誤會在最後列出，並在練習題中再次出現。</translation>
        </message>
        <message>
            <source>Casinos set their own.</source>
            <translation>各賭場自有標準。</translation>
        </message>
        <message>
            <source>Your auditions</source>
            <translation>你的考核</translation>
        </message>
        <message>
            <source>Earlier</source>
            <translation>較早</translation>
        </message>
        <message>
            <source>Latest</source>
            <translation>最新</translation>
        </message>
        <message>
            <source>{count} hands an hour</source>
            <translation>每小時 {count} 局</translation>
        </message>
        <message>
            <source>Take the dealer's place</source>
            <translation>站到荷官的位置</translation>
        </message>
        <message>
            <source>Mark each commission, and collect it after the last hand.</source>
            <translation>記下每筆佣金，在最後一局之後收取。</translation>
        </message>
        <message>
            <source>Burn, then call each total, each draw and the winner. Nothing is lit for you.</source>
            <translation>銷牌，然後報出每個點數、每次補牌和勝方。不會有任何提示。</translation>
        </message>
        <message>
            <source>Take the losers, then pay the winners, seat by seat from your right.</source>
            <translation>從你的右手邊起逐座處理，先收輸注，再賠贏注。</translation>
        </message>
        <message>
            <source>Click a bet, or press its seat's number: {key} for seat 1's side bet.</source>
            <translation>點擊一注，或按它的座號；{key} 是 1 號座的邊注。</translation>
        </message>
        <message>
            <source>Bettors</source>
            <translation>客人數</translation>
        </message>
        <message>
            <source>Stakes</source>
            <translation>注額</translation>
        </message>
        <message>
            <source>A whole shoe</source>
            <translation>一整靴</translation>
        </message>
        <message>
            <source>Marked in a box</source>
            <translation>記在佣金格裡</translation>
        </message>
        <message>
            <source>Taken from each win</source>
            <translation>每次贏時扣除</translation>
        </message>
        <message>
            <source>Player draws on {drawing}, and stands on {standing}.</source>
            <translation>閒在 {drawing} 點補牌，在 {standing} 點不補。</translation>
        </message>
        <message>
            <source>Bets at this table</source>
            <translation>本枱的投注</translation>
        </message>
        <message>
            <source>Pay</source>
            <translation>賠付</translation>
        </message>
        <message>
            <source>House edge</source>
            <translation>賭場優勢</translation>
        </message>
        <message>
            <source>The house edge is the share of each stake that the house keeps in the long run.</source>
            <translation>賭場優勢是長遠來說，賭場從每筆投注中賺取的比例。</translation>
        </message>
        <message>
            <source>No betting system or pattern changes the house edge.</source>
            <translation>任何投注系統或牌路都改變不了賭場優勢。</translation>
        </message>
        <message>
            <source>Banker draws where there is a dot. Its total is on the left, and Player's third card along the top.</source>
            <translation>有圓點處莊要補牌。左側是莊的點數，上方是閒的第三張牌。</translation>
        </message>
        <message>
            <source>Drawing tables</source>
            <translation>補牌規則</translation>
        </message>
        <message>
            <source>None</source>
            <translation>無</translation>
        </message>
        <message>
            <source>Baccarat</source>
            <translation>百家樂 Baccarat</translation>
        </message>
        <message>
            <source>Print…</source>
            <translation>列印…</translation>
        </message>
        <message>
            <source>Save as PDF…</source>
            <translation>另存為 PDF…</translation>
        </message>
        <message>
            <source>The card could not be printed. It can be saved as a PDF instead.</source>
            <translation>無法列印隨身卡。可以改為另存為 PDF。</translation>
        </message>
        <message>
            <source>No printer is set up on this computer. You can save the card as a PDF instead.</source>
            <translation>這台電腦沒有設定印表機。你可以把隨身卡另存為 PDF。</translation>
        </message>
        <message>
            <source>The cutting card is out.</source>
            <translation>切牌卡已經出來。</translation>
        </message>
        <message>
            <source>Hand {hand}</source>
            <translation>第 {hand} 局</translation>
        </message>
        <message>
            <source>Mistakes: {count}</source>
            <translation>出錯：{count} 次</translation>
        </message>
        <message>
            <source>Amount</source>
            <translation>金額</translation>
        </message>
        <message>
            <source>Right: {answer}.</source>
            <translation>答對了：{answer}。</translation>
        </message>
        <message>
            <source>Click the felt or press {key} to hurry.</source>
            <translation>點擊枱面或按{key}可加快。</translation>
        </message>
        <message>
            <source>Your chips</source>
            <translation>你擺的籌碼</translation>
        </message>
        <message>
            <source>Go on</source>
            <translation>繼續</translation>
        </message>
        <message>
            <source>{amount} chip</source>
            <translation>{amount} 籌碼</translation>
        </message>
        <message>
            <source>Answer</source>
            <translation>回答</translation>
        </message>
        <message>
            <source>Type an amount such as 33.25</source>
            <translation>請輸入金額，例如 33.25</translation>
        </message>
        <message>
            <source>{seconds} s left</source>
            <translation>剩餘 {seconds} 秒</translation>
        </message>
        <message>
            <source>Time is up. Your best in a minute is {count}.</source>
            <translation>時間到。你一分鐘的最好成績是 {count} 題。</translation>
        </message>
        <message>
            <source>Time is up, and that is your best yet.</source>
            <translation>時間到，這是你至今最好的成績。</translation>
        </message>
        <message>
            <source>One-minute test</source>
            <translation>一分鐘測驗</translation>
        </message>
        <message>
            <source>Two hands are dealt, and you bet on which will be nearer 9, or on a tie.</source>
            <translation>每局發兩手牌，你押哪一手較接近 9 點，或者押和。</translation>
        </message>
        <message>
            <source>Player and Banker are only the names of the hands. You are neither, and you may back either.</source>
            <translation>「閒」和「莊」只是兩手牌的名稱。你不是其中任何一方，兩方都可以押。</translation>
        </message>
        <message>
            <source>Nobody chooses whether to draw. Fixed rules decide every card, so there is no skill in playing a hand.</source>
            <translation>補不補牌不由人選擇。每張牌都由固定規則決定，所以打牌沒有技巧可言。</translation>
        </message>
        <message>
            <source>The money here is play money. It cannot be bought, won or cashed.</source>
            <translation>這裡的錢只是遊戲幣，不能購買，不能贏取真錢，也不能兌現。</translation>
        </message>
        <message>
            <source>Betting closes, and four cards are dealt: Player, Banker, Player, Banker.</source>
            <translation>停止下注後發四張牌，順序是：閒、莊、閒、莊。</translation>
        </message>
        <message>
            <source>Otherwise Player may draw one card, and then Banker may, by the drawing tables.</source>
            <translation>否則按補牌規則，閒家可能補一張牌，然後莊家可能補一張。</translation>
        </message>
        <message>
            <source>The higher total wins. Losing bets are taken, then winners are paid. On a tie, Player and Banker bets push.</source>
            <translation>點數較大的一方贏。先收輸注，再賠贏注。和局時，莊、閒投注退回。</translation>
        </message>
        <message>
            <source>After each shuffle one card is shown, and that many are burned face down; a ten or picture burns ten.</source>
            <translation>每次洗牌後翻開一張牌，按其點數銷牌，牌面朝下；10 或公仔牌銷十張。</translation>
        </message>
        <message>
            <source>The cutting card has {count} cards behind it. When it appears, that round is finished and one more is dealt.</source>
            <translation>切牌卡後面留有 {count} 張牌。它出現時，完成該局後再發最後一局。</translation>
        </message>
        <message>
            <source>draws</source>
            <translation>補牌</translation>
        </message>
        <message>
            <source>stands</source>
            <translation>不補牌</translation>
        </message>
        <message>
            <source>If Player drew, Banker goes by the value of that third card, not by Player's total.</source>
            <translation>如果閒家補了牌，莊家看的是那第三張牌的點數，而不是閒家的總點數。</translation>
        </message>
        <message>
            <source>If Player stood</source>
            <translation>閒家不補牌時</translation>
        </message>
        <message>
            <source>Draws against</source>
            <translation>閒家補這些牌時須補</translation>
        </message>
        <message>
            <source>At this table {stake} on Banker wins {won}, and a bet on Player loses.</source>
            <translation>在本枱，押莊 {stake} 贏 {won}，押閒則輸。</translation>
        </message>
        <message>
            <source>Wins when</source>
            <translation>勝出條件</translation>
        </message>
        <message>
            <source>Limits</source>
            <translation>限紅</translation>
        </message>
        <message>
            <source>Chance</source>
            <translation>機率</translation>
        </message>
        <message>
            <source>Tables differ in how Banker and Tie are paid, and in their side bets. Settings can rebuild any of them.</source>
            <translation>各賭枱的區別在於莊與和的賠率，以及所設的邊注。這些都可以在「設定」中調出。</translation>
        </message>
        <message>
            <source>Table</source>
            <translation>賭枱</translation>
        </message>
        <message>
            <source>Side bets</source>
            <translation>邊注</translation>
        </message>
        <message>
            <source>Known in casinos as</source>
            <translation>賭場裡也叫</translation>
        </message>
        <message>
            <source>Roads record the past and predict nothing. The cards have no memory of streaks or patterns.</source>
            <translation>路紙只記錄過去，不能預測未來。牌不會記得長龍或牌路。</translation>
        </message>
        <message>
            <source>Each picture here is of the same {count} hands.</source>
            <translation>這裡的每幅圖都是同樣的 {count} 局。</translation>
        </message>
        <message>
            <source>A red dot marks a Banker pair, a blue dot a Player pair.</source>
            <translation>紅點表示莊對，藍點表示閒對。</translation>
        </message>
        <message>
            <source>A star marks a hand that paid one of this table's long shots.</source>
            <translation>星號表示這一局開出了本枱的某個高賠率邊注。</translation>
        </message>
        <message>
            <source>A streak that runs out of room turns right, as a tail.</source>
            <translation>連勝到底後向右拐，形成龍尾。</translation>
        </message>
        <message>
            <source>On the next three, red means that the big road repeated itself, and blue that it did not. They do not mean Banker and Player.</source>
            <translation>在下面三種路中，紅表示大路重複了先前的形狀，藍表示沒有。它們不代表莊和閒。</translation>
        </message>
        <message>
            <source>Red or blue</source>
            <translation>紅還是藍</translation>
        </message>
        <message>
            <source>The third column is as long as the second, so that is a repeat: red.</source>
            <translation>第三列與第二列一樣長，算作重複：紅。</translation>
        </message>
        <message>
            <source>The fourth stops short of the third: blue.</source>
            <translation>第四列比第三列短：藍。</translation>
        </message>
        <message>
            <source>Point at any mark to see its hand. “B?” and “P?” preview the marks that each winner would add.</source>
            <translation>指向任何標記可查看該局。「莊問」和「閒問」是問路，顯示該方勝出時會加上的標記。</translation>
        </message>
        <message>
            <source>With the mouse, click a spot or drag a chip to it; right-click takes one back. A stack can be dragged to another spot.</source>
            <translation>用滑鼠時，點擊投注區或把籌碼拖過去；右鍵取回一枚。整疊籌碼可以拖到另一個投注區。</translation>
        </message>
        <message>
            <source>The hand that is dealt second and draws last. It is not the house.</source>
            <translation>後發牌、最後補牌的一方。它不是賭場。</translation>
        </message>
        <message>
            <source>The hand that is dealt first. It is not you.</source>
            <translation>先發牌的一方。它不是你。</translation>
        </message>
        <message>
            <source>Point count</source>
            <translation>點數</translation>
        </message>
        <message>
            <source>A hand's total: the last digit of the sum of its cards.</source>
            <translation>一手牌的點數：各張牌總和的個位數。</translation>
        </message>
        <message>
            <source>An 8 or 9 on the first two cards.</source>
            <translation>頭兩張牌合計 8 點或 9 點，又稱天牌。</translation>
        </message>
        <message>
            <source>Third card</source>
            <translation>第三張牌</translation>
        </message>
        <message>
            <source>The one further card that a hand may draw.</source>
            <translation>一手牌最多可以再補的那一張牌。</translation>
        </message>
        <message>
            <source>The totals are equal.</source>
            <translation>雙方點數相同。</translation>
        </message>
        <message>
            <source>A bet that neither wins nor loses, and is returned.</source>
            <translation>投注不輸不贏，原數退回。</translation>
        </message>
        <message>
            <source>The share of a Banker win that the house keeps at some tables.</source>
            <translation>部分賭枱在莊贏時由賭場抽取的份額，俗稱抽水。</translation>
        </message>
        <message>
            <source>The box of shuffled decks, and all the rounds dealt from it.</source>
            <translation>盛放洗好的牌的盒子，也指從中發出的所有牌局。</translation>
        </message>
        <message>
            <source>A plain card near the back of the shoe, which signals the last hand.</source>
            <translation>插在牌靴尾部的一張純色卡，預告最後一局。</translation>
        </message>
        <message>
            <source>Burn</source>
            <translation>銷牌</translation>
        </message>
        <message>
            <source>To discard cards unseen at the start of a shoe.</source>
            <translation>在一靴開始時，不看牌面棄掉若干張牌。</translation>
        </message>
        <message>
            <source>To bend a face-down card slowly into view. It changes nothing but the suspense.</source>
            <translation>把蓋著的牌慢慢掀開來看。除了增添懸念，不會改變任何結果。</translation>
        </message>
        <message>
            <source>The game</source>
            <translation>遊戲簡介</translation>
        </message>
        <message>
            <source>Card values</source>
            <translation>牌的點數</translation>
        </message>
        <message>
            <source>A round</source>
            <translation>一局的流程</translation>
        </message>
        <message>
            <source>An example</source>
            <translation>範例</translation>
        </message>
        <message>
            <source>Variations</source>
            <translation>不同玩法</translation>
        </message>
        <message>
            <source>The roads</source>
            <translation>路紙</translation>
        </message>
        <message>
            <source>Keys</source>
            <translation>快速鍵</translation>
        </message>
        <message>
            <source>Glossary</source>
            <translation>術語表</translation>
        </message>
        <message>
            <source>Topics</source>
            <translation>主題</translation>
        </message>
        <message>
            <source>{share} reach the loss limit</source>
            <translation>{share} 輸到止損額</translation>
        </message>
        <message>
            <source>Nine evenings in ten end between {low} and {high}.</source>
            <translation>十個晚上有九個的結果在 {low} 與 {high} 之間。</translation>
        </message>
        <message>
            <source>Each dot is 1% of them.</source>
            <translation>每個圓點代表其中的 1%。</translation>
        </message>
        <message>
            <source>Colour up and leave</source>
            <translation>換大碼並離枱</translation>
        </message>
        <message>
            <source>Back to your seat</source>
            <translation>回到座位</translation>
        </message>
        <message>
            <source>{now}, until {end}</source>
            <translation>{now}，玩到 {end}</translation>
        </message>
        <message>
            <source>{amount} before your limit</source>
            <translation>距止損線還有 {amount}</translation>
        </message>
        <message>
            <source>Go to the cashier</source>
            <translation>去帳房</translation>
        </message>
        <message>
            <source>Got it</source>
            <translation>知道了</translation>
        </message>
        <message>
            <source>Stay</source>
            <translation>留下</translation>
        </message>
        <message>
            <source>Other…</source>
            <translation>其他…</translation>
        </message>
        <message>
            <source>Leave after losing</source>
            <translation>輸到多少就離開</translation>
        </message>
        <message>
            <source>Usual bet</source>
            <translation>平時的注額</translation>
        </message>
        <message>
            <source>An evening is under way. Give it up, and begin another?</source>
            <translation>已有一晚正在進行。要放棄它，另開一晚嗎？</translation>
        </message>
        <message>
            <source>Begin the evening</source>
            <translation>開始今晚</translation>
        </message>
        <message>
            <source>{table} table. Your own chips are left alone.</source>
            <translation>{table}枱。你自己的籌碼不受影響。</translation>
        </message>
        <message>
            <source>{count} evenings of up to {hands} hands, with {stake} on Banker every hand. The average result is {net}.</source>
            <translation>{count} 個晚上，每晚最多 {hands} 局，每局押莊 {stake}。平均結果是 {net}。</translation>
        </message>
        <message>
            <source>Your limit: {amount}</source>
            <translation>止損線：{amount}</translation>
        </message>
        <message>
            <source>At best: {amount}</source>
            <translation>最高點：{amount}</translation>
        </message>
        <message>
            <source>Other bets</source>
            <translation>其他投注</translation>
        </message>
        <message>
            <source>You bet on {count} of {hands} hands, in {time}.</source>
            <translation>{time}內共 {hands} 局，你在其中 {count} 局下了注。</translation>
        </message>
        <message>
            <source>{hours} h {minutes} min</source>
            <translation>{hours} 小時 {minutes} 分鐘</translation>
        </message>
        <message>
            <source>{minutes} min</source>
            <translation>{minutes} 分鐘</translation>
        </message>
        <message>
            <source>On average your bets come to {net}, and the same money on Banker to {plain}.</source>
            <translation>你的下注平均結果是 {net}，同樣的錢押莊是 {plain}。</translation>
        </message>
        <message>
            <source>You kept to Banker, which costs {cost} on average. The rest was luck.</source>
            <translation>你一直押莊，平均要付出 {cost}。其餘都是運氣。</translation>
        </message>
        <message>
            <source>Your bets cost {cost} on average. The same money on Banker costs {plain}.</source>
            <translation>你的下注平均要付出 {cost}。同樣的錢押莊只需付出 {plain}。</translation>
        </message>
        <message>
            <source>Luck</source>
            <translation>運氣</translation>
        </message>
        <message>
            <source>Average cost</source>
            <translation>平均代價</translation>
        </message>
        <message>
            <source>Of {count} evenings, {stopped} also reached the limit.</source>
            <translation>在 {count} 個晚上中，{stopped} 個同樣到達了止損線。</translation>
        </message>
        <message>
            <source>Of {count} evenings, {worse} ended worse, {same} the same and {better} better.</source>
            <translation>在 {count} 個夜晚中，{worse} 個結果更差，{same} 個相同，{better} 個更好。</translation>
        </message>
        <message>
            <source>Of {count} evenings, {worse} ended worse and {better} better.</source>
            <translation>在 {count} 個晚上中，{worse} 個結果更差，{better} 個更好。</translation>
        </message>
        <message>
            <source>Plan another evening</source>
            <translation>再計劃一晚</translation>
        </message>
        <message>
            <source>You made no bet, so the evening cost nothing.</source>
            <translation>你沒有下注，所以今晚沒有花錢。</translation>
        </message>
        <message>
            <source>Each had your limit for losses, and up to {bets} bets on Banker of {stake}, your average.</source>
            <translation>每晚都用你的止損額，按你的平均注額 {stake} 押莊，最多 {bets} 注。</translation>
        </message>
        <message>
            <source>You: {net}</source>
            <translation>你：{net}</translation>
        </message>
        <message>
            <source>Five minutes on the felt: the game, and what each bet costs.</source>
            <translation>在賭枱上花五分鐘：瞭解玩法和每種注的代價。</translation>
        </message>
        <message>
            <source>What the marks on a casino's screen mean.</source>
            <translation>賭場螢幕上的記號是什麼意思。</translation>
        </message>
        <message>
            <source>This table's pays and the drawing rules, on one page to print.</source>
            <translation>本枱的賠率和補牌規則，一頁即可列印。</translation>
        </message>
        <message>
            <source>Rehearse a real visit, from buying in to leaving.</source>
            <translation>從買碼到離枱，演練一次真正的賭場之行。</translation>
        </message>
        <message>
            <source>The whole job, with up to seven bettors</source>
            <translation>完整的工作，最多七位客人</translation>
        </message>
        <message>
            <source>Against the clock, with a pass mark</source>
            <translation>計時進行，設有及格線</translation>
        </message>
        <message>
            <source>{right} of the last {count} right</source>
            <translation>最近 {count} 題答對 {right} 題</translation>
        </message>
        <message>
            <source>Get {right} of {count} right</source>
            <translation>{count} 題中答對 {right} 題</translation>
        </message>
        <message>
            <source>Before a casino visit</source>
            <translation>去賭場之前</translation>
        </message>
        <message>
            <source>Learning to deal</source>
            <translation>學當荷官</translation>
        </message>
        <message>
            <source>Done</source>
            <translation>已完成</translation>
        </message>
        <message>
            <source>Next</source>
            <translation>下一步</translation>
        </message>
        <message>
            <source>Answers: {count}. Right: {share}. Usual time: {time}.</source>
            <translation>已答 {count} 題，正確率 {share}，通常用時 {time}。</translation>
        </message>
        <message>
            <source>Forget every answer, best score and audition, and start both paths afresh?</source>
            <translation>要清除所有答題記錄、最好成績和考核，從頭開始兩條路線嗎？</translation>
        </message>
        <message>
            <source>Reset</source>
            <translation>重設</translation>
        </message>
        <message>
            <source>Practise, and your days and weak cases will be shown here.</source>
            <translation>練習之後，這裡會顯示每天的成績和薄弱項。</translation>
        </message>
        <message>
            <source>No answers yet.</source>
            <translation>還沒有作答。</translation>
        </message>
        <message>
            <source>Practise</source>
            <translation>練習</translation>
        </message>
        <message>
            <source>Best minute, by stakes</source>
            <translation>一分鐘最佳（按注額）</translation>
        </message>
        <message>
            <source>Best minute</source>
            <translation>一分鐘最佳</translation>
        </message>
        <message>
            <source>Answers</source>
            <translation>答題數</translation>
        </message>
        <message>
            <source>Accuracy</source>
            <translation>正確率</translation>
        </message>
        <message>
            <source>Time to answer</source>
            <translation>答題用時</translation>
        </message>
        <message>
            <source>Weak cases</source>
            <translation>薄弱項</translation>
        </message>
        <message>
            <source>None lately.</source>
            <translation>最近沒有薄弱項。</translation>
        </message>
        <message>
            <source>Banker's total against Player's third card</source>
            <translation>莊的點數與閒的第三張牌</translation>
        </message>
        <message>
            <source>{right} of {tries} right</source>
            <translation>{tries} 題中答對 {right} 題</translation>
        </message>
        <message>
            <source>Hands</source>
            <translation>局數</translation>
        </message>
        <message>
            <source>Time</source>
            <translation>用時</translation>
        </message>
        <message>
            <source>Once more</source>
            <translation>再來一次</translation>
        </message>
        <message>
            <source>Missed cases will come up more often.</source>
            <translation>答錯的情形會更常出現。</translation>
        </message>
        <message>
            <source>No mistakes.</source>
            <translation>沒有出錯。</translation>
        </message>
        <message>
            <source>Mistakes</source>
            <translation>錯誤</translation>
        </message>
        <message>
            <source>Later</source>
            <translation>較晚</translation>
        </message>
        <message>
            <source>{seconds} s</source>
            <translation>{seconds} 秒</translation>
        </message>
        <message>
            <source>Go back</source>
            <translation>返回</translation>
        </message>
        <message>
            <source>First click the total, or type it</source>
            <translation>請先點選或鍵入點數</translation>
        </message>
        <message>
            <source>Leave the tour</source>
            <translation>離開導覽</translation>
        </message>
        <message>
            <source>Welcome</source>
            <translation>歡迎</translation>
        </message>
        <message>
            <source>Shuffle</source>
            <translation>洗牌</translation>
        </message>
        <message>
            <source>Not quite.</source>
            <translation>不對。</translation>
        </message>
        <message>
            <source>Now press Deal, or {key}.</source>
            <translation>現在按「發牌」，或按{key}。</translation>
        </message>
        <message>
            <source>Step {number} of {count}</source>
            <translation>第 {number} 步，共 {count} 步</translation>
        </message>
        <message>
            <source>The round is played out, and your chips are cashed out first.</source>
            <translation>先打完這一局，再兌出你的籌碼。</translation>
        </message>
        <message>
            <source>You have no {currency} yet. Nothing is converted.</source>
            <translation>你還沒有 {currency}。貨幣之間不作兌換。</translation>
        </message>
        <message>
            <source>You pay the {owed} commission that you owe from your {chips}. The other {balance} is cashed out first.</source>
            <translation>先從你的 {chips} 中付清所欠的 {owed} 佣金，其餘 {balance} 兌成現金。</translation>
        </message>
        <message>
            <source>Your {balance} is cashed out first.</source>
            <translation>你現有的 {balance} 會先兌出。</translation>
        </message>
        <message>
            <source>Cashier</source>
            <translation>帳房</translation>
        </message>
        <message>
            <source>Buy-in</source>
            <translation>買碼</translation>
        </message>
        <message>
            <source>Buy in</source>
            <translation>買碼</translation>
        </message>
        <message>
            <source>Tables</source>
            <translation>賭枱</translation>
        </message>
        <message>
            <source>Cashier…</source>
            <translation>帳房…</translation>
        </message>
        <message>
            <source>{net} since you sat down</source>
            <translation>入座以來 {net}</translation>
        </message>
        <message>
            <source>Continue</source>
            <translation>繼續</translation>
        </message>
        <message>
            <source>{bankroll} for {hours} hours</source>
            <translation>帶 {bankroll}，玩 {hours} 小時</translation>
        </message>
        <message>
            <source>Outplay five rivals</source>
            <translation>與五位對手一較高下</translation>
        </message>
        <message>
            <source>Rehearse a real casino visit</source>
            <translation>預演一次真實的賭場之行</translation>
        </message>
        <message>
            <source>Banker edge {edge}</source>
            <translation>莊注賭場優勢 {edge}</translation>
        </message>
        <message>
            <source>You are sitting here</source>
            <translation>你正坐在這裡</translation>
        </message>
        <message>
            <source>Your seat is kept</source>
            <translation>已為你留座</translation>
        </message>
        <message>
            <source>Your best · {finish}</source>
            <translation>最佳成績 · {finish}</translation>
        </message>
        <message>
            <source>No finish yet in the usual format</source>
            <translation>標準賽制下還沒有成績</translation>
        </message>
        <message>
            <source>Not played yet</source>
            <translation>尚未參賽</translation>
        </message>
        <message>
            <source>{count} side bets</source>
            <translation>{count} 種邊注</translation>
        </message>
        <message>
            <source>Tie pays {pay}</source>
            <translation>和賠 {pay}</translation>
        </message>
        <message>
            <source>Back to practice</source>
            <translation>返回練習</translation>
        </message>
        <message>
            <source>no mark</source>
            <translation>沒有標記</translation>
        </message>
        <message>
            <source>B pair</source>
            <translation>莊對</translation>
        </message>
        <message>
            <source>P pair</source>
            <translation>閒對</translation>
        </message>
        <message>
            <source>{hand} pair.</source>
            <translation>{hand}對。</translation>
        </message>
        <message>
            <source>Ties on this mark: {count}.</source>
            <translation>此標記上有 {count} 次和局。</translation>
        </message>
        <message>
            <source>Empty</source>
            <translation>空白</translation>
        </message>
        <message>
            <source>In order: {runs}</source>
            <translation>依次為：{runs}</translation>
        </message>
        <message>
            <source>Ask the road: if {hand} wins next</source>
            <translation>問路：如果下一局開{hand}</translation>
        </message>
        <message>
            <source>Back to the felt</source>
            <translation>回到檯面</translation>
        </message>
        <message>
            <source>Enlarge</source>
            <translation>放大</translation>
        </message>
        <message>
            <source>B?</source>
            <translation>莊問</translation>
        </message>
        <message>
            <source>P?</source>
            <translation>閒問</translation>
        </message>
        <message>
            <source>Known in casinos as {names}</source>
            <translation>賭場裡也叫：{names}</translation>
        </message>
        <message>
            <source>Edit…</source>
            <translation>編輯…</translation>
        </message>
        <message>
            <source>Printed as</source>
            <translation>枱面名稱</translation>
        </message>
        <message>
            <source>Its own limits</source>
            <translation>單獨設定限紅</translation>
        </message>
        <message>
            <source>Search, as in Dragon 7 or pair</source>
            <translation>搜尋，如 Dragon 7 或對子</translation>
        </message>
        <message>
            <source>Search the bets</source>
            <translation>搜尋投注</translation>
        </message>
        <message>
            <source>Bets</source>
            <translation>投注</translation>
        </message>
        <message>
            <source>Wins</source>
            <translation>勝率</translation>
        </message>
        <message>
            <source>Edge</source>
            <translation>優勢</translation>
        </message>
        <message>
            <source>No bet has that name. You can build your own.</source>
            <translation>沒有這個名稱的投注。你可以自定一種。</translation>
        </message>
        <message>
            <source>Your own bet…</source>
            <translation>自定投注…</translation>
        </message>
        <message>
            <source>{count} of {most} side bets</source>
            <translation>邊注 {count} / {most}</translation>
        </message>
        <message>
            <source>Your last change to {bet} was not made.</source>
            <translation>你對{bet}的最後一項更改沒有生效。</translation>
        </message>
        <message>
            <source>Delete “{name}” from this table?</source>
            <translation>從這張賭枱刪除「{name}」？</translation>
        </message>
        <message>
            <source>This bet cannot win at this table</source>
            <translation>此投注在本枱不可能贏</translation>
        </message>
        <message>
            <source>The bettor has the edge, {edge}: gains {amount} per {hundred}</source>
            <translation>玩家佔優 {edge}：每 {hundred} 平均贏 {amount}</translation>
        </message>
        <message>
            <source>House edge {edge}: costs {amount} per {hundred}</source>
            <translation>賭場優勢 {edge}：每 {hundred} 平均輸 {amount}</translation>
        </message>
        <message>
            <source>What each bet costs</source>
            <translation>各投注的代價</translation>
        </message>
        <message>
            <source>Best bet: {bet}</source>
            <translation>最划算的投注：{bet}</translation>
        </message>
        <message>
            <source>Settings</source>
            <translation>設定</translation>
        </message>
        <message>
            <source>Rules</source>
            <translation>規則</translation>
        </message>
        <message>
            <source>Money and chips</source>
            <translation>貨幣與籌碼</translation>
        </message>
        <message>
            <source>Play, look and sound</source>
            <translation>玩法、外觀與聲音</translation>
        </message>
        <message>
            <source>Start from any table, change it, and keep it with “Save as…”.</source>
            <translation>任選一張賭枱加以修改，再用「另存為…」儲存。</translation>
        </message>
        <message>
            <source>OK saves these changes to “{name}”. To keep that table as it is, choose “Save as…”.</source>
            <translation>按「確定」會把這些更改存入「{name}」。若要保留原來的賭枱，請選「另存為…」。</translation>
        </message>
        <message>
            <source>OK does not save your changes to {names}.</source>
            <translation>按「確定」不會儲存你對{names}的更改。</translation>
        </message>
        <message>
            <source>Changing the number of decks ends this shoe and starts a new one.</source>
            <translation>更改牌的副數會結束這靴牌並開始新的一靴。</translation>
        </message>
        <message>
            <source>Start a new shoe</source>
            <translation>開始新的一靴</translation>
        </message>
        <message>
            <source>A round that pays {pay}</source>
            <translation>示例：{pay}</translation>
        </message>
        <message>
            <source>minimum</source>
            <translation>最低</translation>
        </message>
        <message>
            <source>maximum</source>
            <translation>最高</translation>
        </message>
        <message>
            <source>The usual chips for these limits</source>
            <translation>按限紅使用常見籌碼</translation>
        </message>
        <message>
            <source>Chip {number}</source>
            <translation>籌碼 {number}</translation>
        </message>
        <message>
            <source>Each seat has a balance in each currency. Nothing is converted.</source>
            <translation>每個座位的每種貨幣各有餘額，互不兌換。</translation>
        </message>
        <message>
            <source>Or any other sign</source>
            <translation>或其他符號</translation>
        </message>
        <message>
            <source>Chips</source>
            <translation>籌碼</translation>
        </message>
        <message>
            <source>Your own bet</source>
            <translation>自定投注</translation>
        </message>
        <message>
            <source>Its name on the felt</source>
            <translation>印在枱面上的名稱</translation>
        </message>
        <message>
            <source>Add a pay line</source>
            <translation>新增賠付規則</translation>
        </message>
        <message>
            <source>Chance of winning</source>
            <translation>獲勝機率</translation>
        </message>
        <message>
            <source>The first line that holds pays. If none does, the bet loses.</source>
            <translation>按第一條成立的規則賠付；都不成立則輸。</translation>
        </message>
        <message>
            <source>Side of the felt</source>
            <translation>枱面位置</translation>
        </message>
        <message>
            <source>Line {number} pays</source>
            <translation>規則 {number} 賠率</translation>
        </message>
        <message>
            <source>Fact</source>
            <translation>條件</translation>
        </message>
        <message>
            <source>Remove this fact</source>
            <translation>移除此條件</translation>
        </message>
        <message>
            <source>When</source>
            <translation>當</translation>
        </message>
        <message>
            <source>And…</source>
            <translation>並且…</translation>
        </message>
        <message>
            <source>Move up</source>
            <translation>上移</translation>
        </message>
        <message>
            <source>and</source>
            <translation>且</translation>
        </message>
        <message>
            <source>A line names each fact once. Tick several values for “or”.</source>
            <translation>每條規則裡同一條件只能用一次。要表示「或」，請勾選多個值。</translation>
        </message>
        <message>
            <source>Choose a value for “{fact}”.</source>
            <translation>請為「{fact}」選擇一個值。</translation>
        </message>
        <message>
            <source>Starting bankroll</source>
            <translation>起始本金</translation>
        </message>
        <message>
            <source>Squeeze the cards of the hand that I back</source>
            <translation>由我為所押的一方咪牌</translation>
        </message>
        <message>
            <source>Let me cut each new shoe</source>
            <translation>每靴新牌由我切牌</translation>
        </message>
        <message>
            <source>The system's language</source>
            <translation>跟隨系統</translation>
        </message>
        <message>
            <source>Green</source>
            <translation>綠色</translation>
        </message>
        <message>
            <source>Burgundy</source>
            <translation>酒紅</translation>
        </message>
        <message>
            <source>Crimson</source>
            <translation>深紅</translation>
        </message>
        <message>
            <source>Navy</source>
            <translation>深藍</translation>
        </message>
        <message>
            <source>Black</source>
            <translation>黑色</translation>
        </message>
        <message>
            <source>Four-colour deck with large indices</source>
            <translation>四色大字牌</translation>
        </message>
        <message>
            <source>Letters and shapes on the roads, for colour-blind eyes</source>
            <translation>在路紙上加文字和形狀，方便色盲人士</translation>
        </message>
        <message>
            <source>Volume</source>
            <translation>音量</translation>
        </message>
        <message>
            <source>For new seats and rebuys.</source>
            <translation>用於新座位和補碼。</translation>
        </message>
        <message>
            <source>At the table</source>
            <translation>在賭枱上</translation>
        </message>
        <message>
            <source>Speed</source>
            <translation>速度</translation>
        </message>
        <message>
            <source>They come face down, for you to bend and turn over.</source>
            <translation>牌面朝下發出，由你慢慢掀開。</translation>
        </message>
        <message>
            <source>It changes no odds.</source>
            <translation>不影響機率。</translation>
        </message>
        <message>
            <source>Sound and voice</source>
            <translation>音效與語音</translation>
        </message>
        <message>
            <source>Language</source>
            <translation>語言</translation>
        </message>
        <message>
            <source>Felt</source>
            <translation>枱面</translation>
        </message>
        <message>
            <source>Card backs</source>
            <translation>牌背</translation>
        </message>
        <message>
            <source>Look</source>
            <translation>外觀</translation>
        </message>
        <message>
            <source>Decks</source>
            <translation>牌的副數</translation>
        </message>
        <message>
            <source>Cards behind the cutting card</source>
            <translation>切牌卡後的張數</translation>
        </message>
        <message>
            <source>Taken from each Banker win</source>
            <translation>莊每次贏都抽佣</translation>
        </message>
        <message>
            <source>No commission</source>
            <translation>免佣</translation>
        </message>
        <message>
            <source>Mark commission, and collect it after the shoe</source>
            <translation>佣金先記帳，打完一靴再收</translation>
        </message>
        <message>
            <source>Player and Banker may be backed together</source>
            <translation>可同時押莊和閒</translation>
        </message>
        <message>
            <source>Side bets need a Player or Banker bet</source>
            <translation>須先押莊或閒才可下邊注</translation>
        </message>
        <message>
            <source>Tie pays</source>
            <translation>和的賠率</translation>
        </message>
        <message>
            <source>Pays</source>
            <translation>賠率</translation>
        </message>
        <message>
            <source>sitting out</source>
            <translation>暫時離座</translation>
        </message>
        <message>
            <source>Add a seat</source>
            <translation>新增座位</translation>
        </message>
        <message>
            <source>Seats</source>
            <translation>座位</translation>
        </message>
        <message>
            <source>Gold</source>
            <translation>金色</translation>
        </message>
        <message>
            <source>Sky</source>
            <translation>天藍</translation>
        </message>
        <message>
            <source>Pink</source>
            <translation>粉紅</translation>
        </message>
        <message>
            <source>Lime</source>
            <translation>青檸</translation>
        </message>
        <message>
            <source>Orange</source>
            <translation>橙色</translation>
        </message>
        <message>
            <source>Violet</source>
            <translation>紫色</translation>
        </message>
        <message>
            <source>White</source>
            <translation>白色</translation>
        </message>
        <message>
            <source>Sit out</source>
            <translation>暫時離座</translation>
        </message>
        <message>
            <source>Reset…</source>
            <translation>重設…</translation>
        </message>
        <message>
            <source>Computer players</source>
            <translation>電腦玩家</translation>
        </message>
        <message>
            <source>Everyone bets against the house on the same cards. At the table, {key} goes to the next seat.</source>
            <translation>大家用同一局牌與賭場對賭。在賭枱上按 {key} 可換到下一個座位。</translation>
        </message>
        <message>
            <source>Remove {name} from the table? Their rounds stay in the history.</source>
            <translation>要把「{name}」移出賭枱嗎？其牌局會保留在歷史中。</translation>
        </message>
        <message>
            <source>Set the balance of {name} to {amount}? A backup is made first.</source>
            <translation>要把「{name}」的餘額設為 {amount} 嗎？會先建立備份。</translation>
        </message>
        <message>
            <source>Computer players (chairs for {count})</source>
            <translation>電腦玩家（可坐 {count} 位）</translation>
        </message>
        <message>
            <source>Save as…</source>
            <translation>另存為…</translation>
        </message>
        <message>
            <source>Rename…</source>
            <translation>重新命名…</translation>
        </message>
        <message>
            <source>Rename table</source>
            <translation>重新命名賭枱</translation>
        </message>
        <message>
            <source>Import a table</source>
            <translation>匯入賭枱</translation>
        </message>
        <message>
            <source>Custom Table</source>
            <translation>自訂賭枱</translation>
        </message>
        <message>
            <source>{name} (not saved)</source>
            <translation>{name}（未儲存）</translation>
        </message>
        <message>
            <source>{name} (changed)</source>
            <translation>{name}（已更改）</translation>
        </message>
        <message>
            <source>Export this table</source>
            <translation>匯出此賭枱</translation>
        </message>
        <message>
            <source>Save table</source>
            <translation>儲存賭枱</translation>
        </message>
        <message>
            <source>Another table has that name</source>
            <translation>已有賭枱使用這個名稱</translation>
        </message>
        <message>
            <source>Delete the table “{name}”? A backup is made first.</source>
            <translation>要刪除賭枱「{name}」嗎？會先建立備份。</translation>
        </message>
        <message>
            <source>You are sitting at it, so you will move to {table}.</source>
            <translation>你正坐在這張賭枱，刪除後會換到{table}。</translation>
        </message>
        <message>
            <source>Licence text</source>
            <translation>授權條款全文</translation>
        </message>
        <message>
            <source>Licences</source>
            <translation>授權條款</translation>
        </message>
        <message>
            <source>Made with Qt, which is used under the GNU LGPL, version 3.</source>
            <translation>使用 Qt 製作，依 GNU LGPL 第 3 版授權使用。</translation>
        </message>
        <message>
            <source>The voice is synthetic: Piper's en_US-ljspeech-medium, from the public-domain LJ Speech recordings.</source>
            <translation>語音是合成的：Piper 的 en_US-ljspeech-medium，源自公有領域的 LJ Speech 錄音。</translation>
        </message>
        <message>
            <source>Exact to the cent and honest about the odds.</source>
            <translation>派彩分毫不差，機率如實相告。</translation>
        </message>
        <message>
            <source>Version {version}. Play money only.</source>
            <translation>版本 {version}。只用遊戲幣。</translation>
        </message>
        <message>
            <source>This package names its licence, {licence}, but has no copy of it.</source>
            <translation>此套件註明的授權條款為 {licence}，但未附副本。</translation>
        </message>
        <message>
            <source>Dismiss</source>
            <translation>知道了</translation>
        </message>
        <message>
            <source>Play has stopped, so that no more is lost. Start Baccarat again to restore a backup.</source>
            <translation>為免損失更多，遊戲已暫停。請重新啟動百家樂以恢復備份。</translation>
        </message>
        <message>
            <source>The hand that you were squeezing has been turned over. Player had {player}, and Banker had {banker}. {result}. Your result: {net}.</source>
            <translation>你正在咪的那一局已經開牌。閒家是{player}，莊家是{banker}。{result}。你的輸贏：{net}。</translation>
        </message>
        <message>
            <source>{folder} looks like a network or synced folder. Those are unsafe for the saved game, which they can damage. Keep it on this computer's own disk.</source>
            <translation>{folder} 看起來是網路或同步資料夾。這類資料夾不安全，可能損壞存檔。請把存檔放在本機磁碟上。</translation>
        </message>
        <message>
            <source>Something went wrong. Every finished round is saved. The details are in {log}</source>
            <translation>發生錯誤。已完成的每一局都已儲存。詳情見 {log}</translation>
        </message>
        <message>
            <source>What you last chose on a page of the lobby</source>
            <translation>你上次在大廳某一頁的選擇</translation>
        </message>
        <message>
            <source>How the last shoe went</source>
            <translation>上一靴的戰況</translation>
        </message>
        <message>
            <source>Invite computer players</source>
            <translation>邀請電腦玩家</translation>
        </message>
        <message>
            <source>New to baccarat? Take the tour</source>
            <translation>初玩百家樂？看看新手導覽</translation>
        </message>
        <message>
            <source>The newest backup was made on {when}.</source>
            <translation>最新的備份建立於 {when}。</translation>
        </message>
        <message>
            <source>The saved game is damaged. It will be kept, under another name, in {folder}</source>
            <translation>存檔已損壞。它會以另一名稱保留在 {folder}</translation>
        </message>
        <message>
            <source>Restore the backup</source>
            <translation>還原備份</translation>
        </message>
        <message>
            <source>Start a new game</source>
            <translation>開始新遊戲</translation>
        </message>
        <message>
            <source>This saved game is older than the one that was last played here. If you copied it into place yourself, all is well. Otherwise it has lost its latest hands, because the file beside it, {log}, was lost or damaged.</source>
            <translation>這個存檔比上次在這裡玩的存檔舊。如果是你自己把它複製過來的，那就沒有問題。否則，是它旁邊的檔案 {log} 丟失或損壞，使它少了最近的幾局。</translation>
        </message>
        <message>
            <source>Continue with this game</source>
            <translation>繼續用這個存檔</translation>
        </message>
        <message>
            <source>Use the newest backup instead</source>
            <translation>改用最新的備份</translation>
        </message>
        <message>
            <source>Regular backup</source>
            <translation>定期備份</translation>
        </message>
        <message>
            <source>Before history was cleared</source>
            <translation>清除歷史記錄之前</translation>
        </message>
        <message>
            <source>Before something was deleted</source>
            <translation>刪除內容之前</translation>
        </message>
        <message>
            <source>Before a reset</source>
            <translation>重設之前</translation>
        </message>
        <message>
            <source>Before a backup was restored</source>
            <translation>還原備份之前</translation>
        </message>
        <message>
            <source>Before an upgrade</source>
            <translation>升級之前</translation>
        </message>
        <message>
            <source>Before an older copy took its place</source>
            <translation>被較舊的副本取代之前</translation>
        </message>
        <message>
            <source>After the file went missing</source>
            <translation>存檔檔案丟失之後</translation>
        </message>
        <message>
            <source>Now</source>
            <translation>現在</translation>
        </message>
        <message>
            <source>The game that you are playing</source>
            <translation>你正在玩的存檔</translation>
        </message>
        <message>
            <source>Cannot be opened</source>
            <translation>無法開啟</translation>
        </message>
        <message>
            <source>Balance</source>
            <translation>餘額</translation>
        </message>
        <message>
            <source>Hands dealt</source>
            <translation>已發局數</translation>
        </message>
        <message>
            <source>Hands recorded</source>
            <translation>記錄局數</translation>
        </message>
        <message>
            <source>Your tables</source>
            <translation>你的賭枱</translation>
        </message>
        <message>
            <source>Your systems</source>
            <translation>你的投注法</translation>
        </message>
        <message>
            <source>Why it was made</source>
            <translation>備份原因</translation>
        </message>
        <message>
            <source>Backups</source>
            <translation>備份</translation>
        </message>
        <message>
            <source>Reading the backups…</source>
            <translation>正在讀取備份…</translation>
        </message>
        <message>
            <source>Restore…</source>
            <translation>還原…</translation>
        </message>
        <message>
            <source>Restoring takes the whole game back to how it was: balances, history, tables and settings. Your present game is backed up first, so you can change your mind.</source>
            <translation>還原會把整個遊戲帶回當時的狀態，包括餘額、歷史記錄、賭枱和設定。現在的存檔會先備份，所以你還可以改變主意。</translation>
        </message>
        <message>
            <source>There are no backups yet.</source>
            <translation>還沒有備份。</translation>
        </message>
        <message>
            <source>Select the backup to restore.</source>
            <translation>請選擇要還原的備份。</translation>
        </message>
        <message>
            <source>Go back to the game as it was on {when}?</source>
            <translation>要回到 {when} 時的存檔嗎？</translation>
        </message>
        <message>
            <source>Roads</source>
            <translation>路紙</translation>
        </message>
        <message>
            <source>Roads record the past and predict nothing. Point at a mark to see why it is there.</source>
            <translation>路紙只記錄過去，不能預測未來。指向標記可查看它的由來。</translation>
        </message>
        <message>
            <source>The backup was not restored. {reason}</source>
            <translation>備份沒有還原。{reason}</translation>
        </message>
        <message>
            <source>The backup from {when} has been restored. The game that it replaced is now in the list of backups.</source>
            <translation>已還原 {when} 的備份。被取代的存檔已列入備份清單。</translation>
        </message>
        <message>
            <source>End this shoe and shuffle a new one? The roads start again.</source>
            <translation>要結束這靴牌並洗一靴新牌嗎？路紙會重新開始。</translation>
        </message>
        <message>
            <source>Free hands to deal at once</source>
            <translation>一次飛牌的局數</translation>
        </message>
        <message>
            <source>Rounds to play with the same bets</source>
            <translation>以相同投注進行的局數</translation>
        </message>
        <message>
            <source>Nothing was dealt or changed. Put that right, then try again.</source>
            <translation>沒有發牌，也沒有任何改動。請解決問題後重試。</translation>
        </message>
        <message>
            <source>The game cannot go on with that, because its record cannot be read.</source>
            <translation>無法繼續，因為它的記錄無法讀取。</translation>
        </message>
        <message>
            <source>After commission you have {balance}, under the {minimum} minimum. You may rebuy, or watch free hands.</source>
            <translation>扣除佣金後只剩 {balance}，不夠最低注 {minimum}。你可以再買碼，或者看飛牌。</translation>
        </message>
        <message>
            <source>That leaves {balance}, under the {minimum} minimum. You may rebuy, or watch free hands.</source>
            <translation>只剩 {balance}，不夠最低注 {minimum}。你可以再買碼，或者看飛牌。</translation>
        </message>
        <message>
            <source>Please cut</source>
            <translation>請切牌</translation>
        </message>
        <message>
            <source>Click the pack, or move the cutting card with the arrow keys and press {key}.</source>
            <translation>點選牌疊，或用方向鍵移動切牌卡後按{key}。</translation>
        </message>
        <message>
            <source>Drag an edge or a corner, or use the arrow keys. {key} turns the card.</source>
            <translation>拖動牌邊或牌角，或使用方向鍵。按{key}翻牌。</translation>
        </message>
        <message>
            <source>This table plays in {currency}. Buy in, or watch free hands.</source>
            <translation>這張賭枱使用 {currency}。請買碼，或觀看飛牌。</translation>
        </message>
        <message>
            <source>face down</source>
            <translation>未翻開</translation>
        </message>
        <message>
            <source>Your result: {net}. Balance: {balance}.</source>
            <translation>你的輸贏：{net}。餘額：{balance}。</translation>
        </message>
        <message>
            <source>Hand {hand}  ·  {count} cards left</source>
            <translation>第 {hand} 局  ·  剩餘 {count} 張</translation>
        </message>
        <message>
            <source>Arranged shoe</source>
            <translation>預排牌靴</translation>
        </message>
        <message>
            <source>D</source>
            <translation>補</translation>
        </message>
        <message>
            <source>S</source>
            <translation>停</translation>
        </message>
        <message>
            <source>A natural 8 or 9: nobody draws</source>
            <translation>例牌 8 或 9 點：雙方都不補牌</translation>
        </message>
        <message>
            <source>Banker's total, by Player's third card</source>
            <translation>莊的點數，對照閒的第三張牌</translation>
        </message>
        <message>
            <source>none</source>
            <translation>無</translation>
        </message>
        <message>
            <source>D is draws and S is stands. “None” is when Player stood.</source>
            <translation>「補」是補牌，「停」是不補牌。「無」表示閒家沒有補牌。</translation>
        </message>
        <message>
            <source>Rebet &amp; Deal</source>
            <translation>同注發牌</translation>
        </message>
        <message>
            <source>Skip</source>
            <translation>跳過</translation>
        </message>
        <message>
            <source>Turn the card</source>
            <translation>開牌</translation>
        </message>
        <message>
            <source>Cut here</source>
            <translation>在此切牌</translation>
        </message>
        <message>
            <source>Stop</source>
            <translation>停止</translation>
        </message>
        <message>
            <source>Commission owed: {amount}</source>
            <translation>所欠佣金：{amount}</translation>
        </message>
        <message>
            <source>{chips} (owes {amount} commission)</source>
            <translation>{chips}（欠佣金 {amount}）</translation>
        </message>
        <message>
            <source>Rebuy {amount}</source>
            <translation>補碼 {amount}</translation>
        </message>
        <message>
            <source>Buy in for {amount}</source>
            <translation>買碼 {amount}</translation>
        </message>
        <message>
            <source>Stop ({count} left)</source>
            <translation>停止（剩 {count} 局）</translation>
        </message>
        <message>
            <source>Since sitting down</source>
            <translation>入座以來</translation>
        </message>
        <message>
            <source>Hand {hand}: you bet.</source>
            <translation>第 {hand} 局：你下了注。</translation>
        </message>
        <message>
            <source>Hand {hand}: you passed.</source>
            <translation>第 {hand} 局：你沒有下注。</translation>
        </message>
        <message>
            <source>The exact edge was {edge} to you.</source>
            <translation>精確優勢為 {edge}，在你這邊。</translation>
        </message>
        <message>
            <source>The exact edge was {edge} to the house.</source>
            <translation>精確優勢為 {edge}，在賭場那邊。</translation>
        </message>
        <message>
            <source>You followed the count, which is not always right.</source>
            <translation>你是按計數做的，但計數並非總是對的。</translation>
        </message>
        <message>
            <source>Running count</source>
            <translation>流水數</translation>
        </message>
        <message>
            <source>The running count is {running}, and the true count {true}.</source>
            <translation>流水數是 {running}，真數是 {true}。</translation>
        </message>
        <message>
            <source>Type a whole number, such as -3</source>
            <translation>請輸入整數，例如 -3</translation>
        </message>
        <message>
            <source>What is the running count? ({key})</source>
            <translation>流水數是多少？（{key}）</translation>
        </message>
        <message>
            <source>Add up every card shown. Bet when that, divided by the decks unseen, is {least} or more.</source>
            <translation>把亮出的每張牌累加。總和除以未見的副數達到 {least} 時下注。</translation>
        </message>
        <message>
            <source>Counting is no practical use against Player or Banker, but it can beat a few side bets. This table has none of them. Try {tables}.</source>
            <translation>算牌對閒和莊沒有實際用處，但能勝過少數幾種邊注。這張枱沒有這類邊注。可以試試：{tables}。</translation>
        </message>
        <message>
            <source>Change table</source>
            <translation>換枱</translation>
        </message>
        <message>
            <source>Show the count</source>
            <translation>顯示計數</translation>
        </message>
        <message>
            <source>Each bet or pass is graded against the exact edge.</source>
            <translation>每次下注或不下注都按精確優勢評分。</translation>
        </message>
        <message>
            <source>Decisions right: {right} of {count}. Counts right: {answered} of {asked}.</source>
            <translation>決定正確 {right} 次，共 {count} 次。計數正確 {answered} 次，共 {asked} 次。</translation>
        </message>
        <message>
            <source>Place the cut</source>
            <translation>選擇切牌位置</translation>
        </message>
        <message>
            <source>Rarest hand</source>
            <translation>最罕見的一局</translation>
        </message>
        <message>
            <source>Longest odds won</source>
            <translation>中過的最高賠率</translation>
        </message>
        <message>
            <source>Best hand</source>
            <translation>最好的一局</translation>
        </message>
        <message>
            <source>Longest streak</source>
            <translation>最長的龍</translation>
        </message>
        <message>
            <source>Best shoe</source>
            <translation>最好的一靴</translation>
        </message>
        <message>
            <source>Worst shoe</source>
            <translation>最差的一靴</translation>
        </message>
        <message>
            <source>1 in {count}</source>
            <translation>{count} 分之一</translation>
        </message>
        <message>
            <source>A tie ends no streak.</source>
            <translation>和局不算斷龍。</translation>
        </message>
        <message>
            <source>all red</source>
            <translation>全是紅牌</translation>
        </message>
        <message>
            <source>all black</source>
            <translation>全是黑牌</translation>
        </message>
        <message>
            <source>on {player} and {banker} cards</source>
            <translation>閒 {player} 張、莊 {banker} 張</translation>
        </message>
        <message>
            <source>No, thanks</source>
            <translation>不用了</translation>
        </message>
        <message>
            <source>Relaxed</source>
            <translation>悠閒</translation>
        </message>
        <message>
            <source>Normal</source>
            <translation>正常</translation>
        </message>
        <message>
            <source>Fast</source>
            <translation>快速</translation>
        </message>
        <message>
            <source>Instant (no motion)</source>
            <translation>即時（無動畫）</translation>
        </message>
        <message>
            <source>Fresh shoe</source>
            <translation>新的一靴</translation>
        </message>
        <message>
            <source>The next round, from the {count} cards not yet seen.</source>
            <translation>按尚未見過的 {count} 張牌計算下一局。</translation>
        </message>
        <message>
            <source>Expected cost of your chips</source>
            <translation>現有投注的預期損失</translation>
        </message>
        <message>
            <source>None are down</source>
            <translation>尚未下注</translation>
        </message>
        <message>
            <source>Expected gain on the {down} now down</source>
            <translation>現有投注 {down} 的預期收益</translation>
        </message>
        <message>
            <source>Expected cost of the {down} now down</source>
            <translation>現有投注 {down} 的預期損失</translation>
        </message>
        <message>
            <source>Wins {chance}, edge {edge}. From a fresh shoe: {fresh_chance} and {fresh_edge}.</source>
            <translation>勝率 {chance}，賭場優勢 {edge}。新的一靴：{fresh_chance} 和 {fresh_edge}。</translation>
        </message>
        <message>
            <source>Odds: {bet}</source>
            <translation>機率：{bet}</translation>
        </message>
        <message>
            <source>The figures are exact, and count only the cards that you have seen.</source>
            <translation>這些數字是精確值，只計入你見過的牌。</translation>
        </message>
        <message>
            <source>Sat down with {bankroll}, and has won {won} of {bets} bets: {net}.</source>
            <translation>帶 {bankroll} 入座，下注 {bets} 次，贏 {won} 次：{net}。</translation>
        </message>
        <message>
            <source>Sat down with {bankroll}, and has yet to bet.</source>
            <translation>帶 {bankroll} 入座，還沒下過注。</translation>
        </message>
        <message>
            <source>Before: left ahead {ahead}, went broke {broke}.</source>
            <translation>以往：贏錢離場 {ahead} 次，輸光 {broke} 次。</translation>
        </message>
        <message>
            <source>Leaving</source>
            <translation>即將離座</translation>
        </message>
        <message>
            <source>Commission collected: {amount}</source>
            <translation>已收佣金：{amount}</translation>
        </message>
        <message>
            <source>Side bets: {amount}</source>
            <translation>邊注：{amount}</translation>
        </message>
        <message>
            <source>Type a whole amount, such as 250 or 20k</source>
            <translation>請輸入整數金額，如 250 或 20k</translation>
        </message>
        <message>
            <source>Type an amount, then click a spot or press {keys}</source>
            <translation>輸入金額，再點擊投注區或按 {keys}</translation>
        </message>
        <message>
            <source>Hide</source>
            <translation>隱藏</translation>
        </message>
        <message>
            <source>New record: {names}</source>
            <translation>新紀錄：{names}</translation>
        </message>
        <message>
            <source>You watched this shoe without betting.</source>
            <translation>這一靴你只看沒押。</translation>
        </message>
        <message>
            <source>House edge: {expected}
Luck: {luck}</source>
            <translation>賭場優勢：{expected}
運氣：{luck}</translation>
        </message>
        <message>
            <source>Face-down card: press to turn it</source>
            <translation>未翻開的牌：按下即可開牌</translation>
        </message>
        <message>
            <source>Once more turns it</source>
            <translation>再按一次就翻開</translation>
        </message>
        <message>
            <source>Let go to turn it</source>
            <translation>鬆手即翻開</translation>
        </message>
        <message>
            <source>Baccarat table</source>
            <translation>百家樂賭枱</translation>
        </message>
        <message>
            <source>{bet}: {amount}.</source>
            <translation>{bet}：{amount}。</translation>
        </message>
        <message>
            <source>Total for this hand: {amount}.</source>
            <translation>本局合計：{amount}。</translation>
        </message>
        <message>
            <source>Thinking…</source>
            <translation>思考中…</translation>
        </message>
        <message>
            <source>Choose a bet to see your chance.</source>
            <translation>選好注碼，就能看到晉級機會。</translation>
        </message>
        <message>
            <source>Yours: {bet}</source>
            <translation>你：{bet}</translation>
        </message>
        <message>
            <source>Exact chance</source>
            <translation>精確的機會</translation>
        </message>
        <message>
            <source>Estimated chance</source>
            <translation>估算的機會</translation>
        </message>
        <message>
            <source>Standings</source>
            <translation>排名</translation>
        </message>
        <message>
            <source>Add {amount}</source>
            <translation>加 {amount}</translation>
        </message>
        <message>
            <source>Secret ({count})</source>
            <translation>暗注（{count}）</translation>
        </message>
        <message>
            <source>Choose Player, Banker or Tie first</source>
            <translation>請先選閒、莊或和</translation>
        </message>
        <message>
            <source>Your own format</source>
            <translation>自定賽制</translation>
        </message>
        <message>
            <source>Hands at each table</source>
            <translation>每場局數</translation>
        </message>
        <message>
            <source>Starting chips</source>
            <translation>起始籌碼</translation>
        </message>
        <message>
            <source>Minimum bet</source>
            <translation>最低注碼</translation>
        </message>
        <message>
            <source>Maximum bet (0 for none)</source>
            <translation>最高注碼（0 為不限）</translation>
        </message>
        <message>
            <source>Secret bets at each table</source>
            <translation>每場暗注次數</translation>
        </message>
        <message>
            <source>Seats that go on</source>
            <translation>晉級人數</translation>
        </message>
        <message>
            <source>Six seats, eight decks, 5% commission and Tie at 8 to 1. Stakes go in steps of 20.</source>
            <translation>六個座位，八副牌，佣金 5%，和 1 賠 8。注碼為 20 的倍數。</translation>
        </message>
        <message>
            <source>The usual format</source>
            <translation>標準賽制</translation>
        </message>
        <message>
            <source>Rivals</source>
            <translation>對手</translation>
        </message>
        <message>
            <source>Past tournaments</source>
            <translation>過往比賽</translation>
        </message>
        <message>
            <source>{first} to {last} of {count}</source>
            <translation>第 {first} 至 {last} 場，共 {count} 場</translation>
        </message>
        <message>
            <source>Newer</source>
            <translation>較新</translation>
        </message>
        <message>
            <source>Older</source>
            <translation>較早</translation>
        </message>
        <message>
            <source>{chips} chips, {place}</source>
            <translation>{chips} 籌碼，{place}</translation>
        </message>
        <message>
            <source>You go on</source>
            <translation>你晉級了</translation>
        </message>
        <message>
            <source>Give up…</source>
            <translation>棄賽…</translation>
        </message>
        <message>
            <source>A heat, a semi-final and a final, of about five minutes each.</source>
            <translation>初賽、半決賽和決賽，每場約五分鐘。</translation>
        </message>
        <message>
            <source>A heat, a semi-final and a final, in your own format.</source>
            <translation>初賽、半決賽和決賽，按你自定的賽制。</translation>
        </message>
        <message>
            <source>Where skill decides</source>
            <translation>憑技術分高下</translation>
        </message>
        <message>
            <source>Play a tournament</source>
            <translation>參加比賽</translation>
        </message>
        <message>
            <source>Take a seat</source>
            <translation>入座</translation>
        </message>
        <message>
            <source>Your own format…</source>
            <translation>自定賽制…</translation>
        </message>
        <message>
            <source>Every other bet is down. Find the one that gives you the best chance.</source>
            <translation>其他人都已下注。找出讓你機會最大的一注。</translation>
        </message>
        <message>
            <source>{right} of {count} right</source>
            <translation>{count} 題答對 {right} 題</translation>
        </message>
        <message>
            <source>Not tried yet</source>
            <translation>還沒練過</translation>
        </message>
        <message>
            <source>No finish yet</source>
            <translation>尚無成績</translation>
        </message>
        <message>
            <source>Best finish</source>
            <translation>最佳成績</translation>
        </message>
        <message>
            <source>None yet. Each one will be kept here, with its review.</source>
            <translation>還沒有。每次比賽連同復盤都會保留在這裡。</translation>
        </message>
        <message>
            <source>Leave this tournament? Your result so far is kept, but you cannot come back to play on.</source>
            <translation>要退出這場比賽嗎？目前的成績會保留，但不能再回來繼續。</translation>
        </message>
        <message>
            <source>Give up this tournament? It is recorded as given up, and cannot be resumed.</source>
            <translation>要放棄這次比賽嗎？成績會記為放棄，而且無法繼續。</translation>
        </message>
        <message>
            <source>Give up</source>
            <translation>棄賽</translation>
        </message>
        <message>
            <source>Own format</source>
            <translation>自定賽制</translation>
        </message>
        <message>
            <source>Coach: {bet}, in secret</source>
            <translation>教練：{bet}（暗注）</translation>
        </message>
        <message>
            <source>Coach: {bet}</source>
            <translation>教練：{bet}</translation>
        </message>
        <message>
            <source>It was given up before a hand was played, so there is nothing to review.</source>
            <translation>這場比賽未打一局就放棄了，沒有可復盤的內容。</translation>
        </message>
        <message>
            <source>That tournament cannot be reviewed, because its record cannot be read.</source>
            <translation>無法復盤這場比賽，因為它的記錄無法讀取。</translation>
        </message>
        <message>
            <source>Your turn</source>
            <translation>輪到你</translation>
        </message>
        <message>
            <source>{name} to bet</source>
            <translation>輪到{name}</translation>
        </message>
        <message>
            <source>Begin</source>
            <translation>開始</translation>
        </message>
        <message>
            <source>Back to the lobby</source>
            <translation>回到大廳</translation>
        </message>
        <message>
            <source>Next: {stage}</source>
            <translation>下一場：{stage}</translation>
        </message>
        <message>
            <source>Hurry the others</source>
            <translation>催一催</translation>
        </message>
        <message>
            <source>Review</source>
            <translation>復盤</translation>
        </message>
        <message>
            <source>See the stacks hand by hand, and which of your choices cost most.</source>
            <translation>逐局查看籌碼變化，以及哪些選擇代價最大。</translation>
        </message>
        <message>
            <source>The coach is off. It can give your chance of going on, and the best bet.</source>
            <translation>教練已關閉。它可以告訴你晉級機會和最佳下注。</translation>
        </message>
        <message>
            <source>Before the deal</source>
            <translation>發牌之前</translation>
        </message>
        <message>
            <source>This seat has bet, and you are last.</source>
            <translation>這個座位已下注，你最後下注。</translation>
        </message>
        <message>
            <source>Right</source>
            <translation>正確</translation>
        </message>
        <message>
            <source>Not the best</source>
            <translation>不是最佳</translation>
        </message>
        <message>
            <source>Next puzzle</source>
            <translation>下一題</translation>
        </message>
        <message>
            <source>Puzzle</source>
            <translation>殘局</translation>
        </message>
        <message>
            <source>You are last to bet.</source>
            <translation>你最後下注。</translation>
        </message>
        <message>
            <source>Score</source>
            <translation>得分</translation>
        </message>
        <message>
            <source>Cost {points} points</source>
            <translation>損失 {points} 個百分點</translation>
        </message>
        <message>
            <source>Cost about {points} points</source>
            <translation>損失約 {points} 個百分點</translation>
        </message>
        <message>
            <source>Well chosen</source>
            <translation>選得好</translation>
        </message>
        <message>
            <source>The coach is going through your choices…</source>
            <translation>教練正在檢查你的每個選擇…</translation>
        </message>
        <message>
            <source>Each is judged on what you could see, and not on the cards that came.</source>
            <translation>只按你當時看得到的來評判，與後來開出的牌無關。</translation>
        </message>
        <message>
            <source>The coach found no choice that cost you anything.</source>
            <translation>教練沒有發現讓你吃虧的選擇。</translation>
        </message>
        <message>
            <source>Choices that lowered your chance: {count} of {hands}.</source>
            <translation>降低了晉級機會的選擇：{hands} 次中有 {count} 次。</translation>
        </message>
        <message>
            <source>Your stack, hand by hand: {stacks}</source>
            <translation>你逐局的籌碼：{stacks}</translation>
        </message>
        <message>
            <source>If {bet}: {stack}, {place}.</source>
            <translation>若開{bet}：{stack}，{place}。</translation>
        </message>
        <message>
            <source>Secret</source>
            <translation>暗注</translation>
        </message>
        <message>
            <source>Out</source>
            <translation>出局</translation>
        </message>
        <message>
            <source>To bet</source>
            <translation>輪到下注</translation>
        </message>
        <message>
            <source>If {bet}</source>
            <translation>若開{bet}</translation>
        </message>
        <message>
            <source>They bet on a whim, and never look at the stacks.</source>
            <translation>隨興下注，從不看別人的籌碼。</translation>
        </message>
        <message>
            <source>They bet small, then chase or cover at the end.</source>
            <translation>先下小注，到最後才追趕或跟注防守。</translation>
        </message>
        <message>
            <source>They work out the odds of the closing hands.</source>
            <translation>他們會算清最後幾局的機率。</translation>
        </message>
        <message>
            <source>A rival sees what you see: no card to come, and no secret bet.</source>
            <translation>對手看到的和你一樣：看不到未發的牌，也看不到暗注。</translation>
        </message>
        <message>
            <source>The top stack wins</source>
            <translation>籌碼最多者奪冠</translation>
        </message>
        <message>
            <source>The top {count} go on</source>
            <translation>前 {count} 名晉級</translation>
        </message>
        <message>
            <source>Hands: {count}</source>
            <translation>局數：{count}</translation>
        </message>
        <message>
            <source>{count} chips</source>
            <translation>{count} 籌碼</translation>
        </message>
        <message>
            <source>Bets: {limits}</source>
            <translation>限紅：{limits}</translation>
        </message>
        <message>
            <source>Secret bets: {count}</source>
            <translation>暗注：{count} 次</translation>
        </message>
        <message>
            <source>Extra hand</source>
            <translation>加賽</translation>
        </message>
        <message>
            <source>Hand {hand} of {hands}</source>
            <translation>第 {hand} 局，共 {hands} 局</translation>
        </message>
        <message>
            <source>Hands left: {count}</source>
            <translation>還剩 {count} 局</translation>
        </message>
        <message>
            <source>You are level at the line, so you play on.</source>
            <translation>你在晉級線上打成平手，需要加賽。</translation>
        </message>
        <message>
            <source>Seats bet in turn from the button, and a bet is final.</source>
            <translation>從按鈕位起輪流下注，買定離手。</translation>
        </message>
        <message>
            <source>You bet {bet}.</source>
            <translation>你以 {bet}。</translation>
        </message>
        <message>
            <source>{name} makes a secret bet.</source>
            <translation>{name}下了暗注。</translation>
        </message>
        <message>
            <source>{name} bets {bet}.</source>
            <translation>{name}以 {bet}。</translation>
        </message>
        <message>
            <source>Choose a stake</source>
            <translation>請選擇注額</translation>
        </message>
        <message>
            <source>Choose Player, Banker or Tie</source>
            <translation>請選閒、莊或和</translation>
        </message>
        <message>
            <source>Bet {bet}, in secret</source>
            <translation>以 {bet}（暗注）</translation>
        </message>
        <message>
            <source>Bet {bet}</source>
            <translation>以 {bet}</translation>
        </message>
        <message>
            <source>Any result</source>
            <translation>任何結果</translation>
        </message>
        <message>
            <source>You win with</source>
            <translation>奪冠需要</translation>
        </message>
        <message>
            <source>You go on with</source>
            <translation>晉級需要</translation>
        </message>
        <message>
            <source>At best</source>
            <translation>最好的情況</translation>
        </message>
        <message>
            <source>Out of reach</source>
            <translation>已無機會</translation>
        </message>
        <message>
            <source>Your place</source>
            <translation>你的名次</translation>
        </message>
        <message>
            <source>Joint {place}</source>
            <translation>並列{place}</translation>
        </message>
        <message>
            <source>Bet small while there is time, and keep your secret bet for the end.</source>
            <translation>時間還多就下小注，把暗注留到最後。</translation>
        </message>
        <message>
            <source>Ahead, bet with the nearest chaser. Behind, bet against the leader, and enough to pass the line.</source>
            <translation>領先時，跟最近的追趕者押同一邊。落後時，與領先者對著押，注碼要夠越過晉級線。</translation>
        </message>
        <message>
            <source>Six seats start with {chips} chips, and all bet on the same cards.</source>
            <translation>六個座位各有 {chips} 籌碼，大家押同一手牌。</translation>
        </message>
        <message>
            <source>Seats bet in turn from the white button: one bet a hand, and it is final.</source>
            <translation>從白色按鈕位起輪流下注，每局一注，不能更改。</translation>
        </message>
        <message>
            <source>A blue card is a secret bet, unseen until the cards are shown.</source>
            <translation>藍色小牌是一次暗注，開牌之前別人看不到。</translation>
        </message>
        <message>
            <source>After hand {hands}, only the order of the stacks counts. {aim}.</source>
            <translation>第 {hands} 局之後，只看籌碼排名。{aim}。</translation>
        </message>
        <message>
            <source>How a tournament works</source>
            <translation>比賽怎麼玩</translation>
        </message>
        <message>
            <source>These chips are not money. Your bankroll is untouched.</source>
            <translation>這些籌碼不是錢，不影響你的本金。</translation>
        </message>
        <message>
            <source>You finish {place}, with {chips} chips.</source>
            <translation>你以 {chips} 籌碼名列{place}。</translation>
        </message>
        <message>
            <source>You have come through all three tables. Rivals: {strength}.</source>
            <translation>你連過三枱。對手：{strength}。</translation>
        </message>
        <message>
            <source>Your tournament ends here.</source>
            <translation>你的比賽到此結束。</translation>
        </message>
        <message>
            <source>Calendar</source>
            <translation>日曆</translation>
        </message>
        <message>
            <source>Type the year, month and day, as in {example}</source>
            <translation>請按年、月、日輸入，如 {example}</translation>
        </message>
        <message>
            <source>en_GB</source>
            <translation>zh_TW</translation>
        </message>
        <message>
            <source>All files</source>
            <translation>所有檔案</translation>
        </message>
        <message>
            <source>the picture could not be saved</source>
            <translation>無法儲存圖片</translation>
        </message>
        <message>
            <source>OK</source>
            <translation>確定</translation>
        </message>
        <message>
            <source>Use no more than two decimal places</source>
            <translation>最多只能有兩位小數</translation>
        </message>
        <message>
            <source>Type a number from {least} to {most}</source>
            <translation>請輸入 {least} 至 {most} 之間的數</translation>
        </message>
        <message>
            <source>Check “{field}”. {problem}.</source>
            <translation>請檢查「{field}」。{problem}。</translation>
        </message>
    </context>
</TS>
