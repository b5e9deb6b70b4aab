<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
    <context>
        <name>baccarat</name>
        <message>
            <source>This shoe holds only {count} of {card}</source>
            <translation>这靴牌中只有 {count} 张 {card}</translation>
        </message>
        <message>
            <source>A round needs six cards left in the shoe</source>
            <translation>牌靴中须剩下六张牌才能开一局</translation>
        </message>
        <message>
            <source>A trip is 1 to {most} rounds</source>
            <translation>每趟行程为 1 至 {most} 局</translation>
        </message>
        <message>
            <source>A run is 1 to {most} trips</source>
            <translation>每次模拟为 1 至 {most} 趟</translation>
        </message>
        <message>
            <source>Trips times rounds may be at most {most}</source>
            <translation>趟数乘以局数不得超过 {most}</translation>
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
            <translation>1 赔 {pay}</translation>
        </message>
        <message>
            <source>Push</source>
            <translation>退回注码</translation>
        </message>
        <message>
            <source>Otherwise</source>
            <translation>其余情况</translation>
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
            <translation>{case}，但{other}时除外</translation>
        </message>
        <message>
            <source>pays {pay} to 1</source>
            <translation>1 赔 {pay}</translation>
        </message>
        <message>
            <source>up to {pay} to 1</source>
            <translation>最高 1 赔 {pay}</translation>
        </message>
        <message>
            <source>{low} or {high} to 1</source>
            <translation>1 赔 {low} 或 {high}</translation>
        </message>
        <message>
            <source>{terms}, marked</source>
            <translation>{terms}，记账</translation>
        </message>
        <message>
            <source>{least} and up</source>
            <translation>{least} 起</translation>
        </message>
        <message>
            <source>{word} is not a card: write a rank and a suit, such as 4S or 10H</source>
            <translation>{word} 不是一张牌：请写出点数和花色，例如 4S 或 10H</translation>
        </message>
        <message>
            <source>Dragon Bonus</source>
            <translation>龙宝, Dragon Bonus</translation>
        </message>
        <message>
            <source>Player Pair</source>
            <translation>闲对</translation>
        </message>
        <message>
            <source>Banker Pair</source>
            <translation>庄对</translation>
        </message>
        <message>
            <source>Either Pair</source>
            <translation>任意对子</translation>
        </message>
        <message>
            <source>Suited Pair</source>
            <translation>同花对子</translation>
        </message>
        <message>
            <source>Perfect Pair</source>
            <translation>完美对子, Perfect Pair</translation>
        </message>
        <message>
            <source>Banker Six</source>
            <translation>庄 6 点</translation>
        </message>
        <message>
            <source>Lucky 6, Tiger, Super 6</source>
            <translation>幸运六, 幸运 6, 老虎, Lucky 6, Tiger, Super 6</translation>
        </message>
        <message>
            <source>Banker 2-Card 6</source>
            <translation>庄两张 6 点</translation>
        </message>
        <message>
            <source>Small Lucky 6, Small Tiger</source>
            <translation>小幸运 6, 小老虎, Small Lucky 6, Small Tiger</translation>
        </message>
        <message>
            <source>Banker 3-Card 6</source>
            <translation>庄三张 6 点</translation>
        </message>
        <message>
            <source>Big Lucky 6, Big Tiger</source>
            <translation>大幸运 6, 大老虎, Big Lucky 6, Big Tiger</translation>
        </message>
        <message>
            <source>Banker 3-Card 7</source>
            <translation>庄三张 7 点</translation>
        </message>
        <message>
            <source>Dragon 7, Fortune 7</source>
            <translation>龙七, 龙 7, Dragon 7, Fortune 7</translation>
        </message>
        <message>
            <source>Player 3-Card 8</source>
            <translation>闲三张 8 点</translation>
        </message>
        <message>
            <source>Panda 8, Golden 8</source>
            <translation>熊猫 8, Panda 8, Golden 8</translation>
        </message>
        <message>
            <source>Player Seven</source>
            <translation>闲 7 点</translation>
        </message>
        <message>
            <source>Lucky 7</source>
            <translation>幸运七, 幸运 7, Lucky 7</translation>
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
            <translation>闲奖赏</translation>
        </message>
        <message>
            <source>Banker Bonus</source>
            <translation>庄奖赏</translation>
        </message>
        <message>
            <source>7 over 6</source>
            <translation>闲 7 胜庄 6</translation>
        </message>
        <message>
            <source>Super Lucky 7</source>
            <translation>超级幸运 7, Super Lucky 7</translation>
        </message>
        <message>
            <source>Player 3-Card 6</source>
            <translation>闲三张 6 点</translation>
        </message>
        <message>
            <source>Player 2-Card 7</source>
            <translation>闲两张 7 点</translation>
        </message>
        <message>
            <source>Player 3-Card 7</source>
            <translation>闲三张 7 点</translation>
        </message>
        <message>
            <source>3-Card 6 or 7 Fails</source>
            <translation>三张 6 或 7 点不胜</translation>
        </message>
        <message>
            <source>8 over 6</source>
            <translation>8 点胜 6 点</translation>
        </message>
        <message>
            <source>Natural 9 over 7</source>
            <translation>例牌 9 胜 7</translation>
        </message>
        <message>
            <source>3-Card 9 over 7</source>
            <translation>三张 9 胜 7</translation>
        </message>
        <message>
            <source>3-Card 9 over 1</source>
            <translation>三张 9 胜 1</translation>
        </message>
        <message>
            <source>Player Natural 8</source>
            <translation>闲例牌 8</translation>
        </message>
        <message>
            <source>Player Natural 9</source>
            <translation>闲例牌 9</translation>
        </message>
        <message>
            <source>Banker Natural 8</source>
            <translation>庄例牌 8</translation>
        </message>
        <message>
            <source>Banker Natural 9</source>
            <translation>庄例牌 9</translation>
        </message>
        <message>
            <source>Seven All</source>
            <translation>双方 7 点</translation>
        </message>
        <message>
            <source>3-Card 9</source>
            <translation>三张 9 点</translation>
        </message>
        <message>
            <source>Sum of Totals</source>
            <translation>点数总和</translation>
        </message>
        <message>
            <source>Pair Ladder</source>
            <translation>对子阶梯</translation>
        </message>
        <message>
            <source>All Red</source>
            <translation>全红</translation>
        </message>
        <message>
            <source>All Black</source>
            <translation>全黑</translation>
        </message>
        <message>
            <source>Tie on 0</source>
            <translation>0 点和</translation>
        </message>
        <message>
            <source>Tie on 1</source>
            <translation>1 点和</translation>
        </message>
        <message>
            <source>Tie on 2</source>
            <translation>2 点和</translation>
        </message>
        <message>
            <source>Tie on 3</source>
            <translation>3 点和</translation>
        </message>
        <message>
            <source>Tie on 4</source>
            <translation>4 点和</translation>
        </message>
        <message>
            <source>Tie on 5</source>
            <translation>5 点和</translation>
        </message>
        <message>
            <source>Tie on 6</source>
            <translation>6 点和</translation>
        </message>
        <message>
            <source>Tie on 7</source>
            <translation>7 点和</translation>
        </message>
        <message>
            <source>Tie on 8</source>
            <translation>8 点和</translation>
        </message>
        <message>
            <source>Tie on 9</source>
            <translation>9 点和</translation>
        </message>
        <message>
            <source>The winner</source>
            <translation>胜方</translation>
        </message>
        <message>
            <source>Player wins</source>
            <translation>闲赢</translation>
        </message>
        <message>
            <source>Banker wins</source>
            <translation>庄赢</translation>
        </message>
        <message>
            <source>it is a tie</source>
            <translation>和局</translation>
        </message>
        <message>
            <source>Player's total</source>
            <translation>闲家点数</translation>
        </message>
        <message>
            <source>Player's total is {values}</source>
            <translation>闲的点数为 {values}</translation>
        </message>
        <message>
            <source>Banker's total</source>
            <translation>庄家点数</translation>
        </message>
        <message>
            <source>Banker's total is {values}</source>
            <translation>庄的点数为 {values}</translation>
        </message>
        <message>
            <source>The margin</source>
            <translation>点数差</translation>
        </message>
        <message>
            <source>the margin is {values}</source>
            <translation>点数差为 {values}</translation>
        </message>
        <message>
            <source>The two totals added</source>
            <translation>双方点数之和</translation>
        </message>
        <message>
            <source>the sum of the two totals is {values}</source>
            <translation>双方点数之和为 {values}</translation>
        </message>
        <message>
            <source>Player's number of cards</source>
            <translation>闲的张数</translation>
        </message>
        <message>
            <source>Player has {values} cards</source>
            <translation>闲有 {values} 张牌</translation>
        </message>
        <message>
            <source>Banker's number of cards</source>
            <translation>庄的张数</translation>
        </message>
        <message>
            <source>Banker has {values} cards</source>
            <translation>庄有 {values} 张牌</translation>
        </message>
        <message>
            <source>Cards dealt in all</source>
            <translation>总共发出的张数</translation>
        </message>
        <message>
            <source>{values} cards are dealt</source>
            <translation>共发 {values} 张牌</translation>
        </message>
        <message>
            <source>The winner's total</source>
            <translation>胜方的点数</translation>
        </message>
        <message>
            <source>the winner's total is {values}</source>
            <translation>胜方的点数为 {values}</translation>
        </message>
        <message>
            <source>The winner's number of cards</source>
            <translation>胜方的张数</translation>
        </message>
        <message>
            <source>the winner has {values} cards</source>
            <translation>胜方有 {values} 张牌</translation>
        </message>
        <message>
            <source>The loser's total</source>
            <translation>负方的点数</translation>
        </message>
        <message>
            <source>the loser's total is {values}</source>
            <translation>负方的点数为 {values}</translation>
        </message>
        <message>
            <source>The loser's number of cards</source>
            <translation>负方的张数</translation>
        </message>
        <message>
            <source>the loser has {values} cards</source>
            <translation>负方有 {values} 张牌</translation>
        </message>
        <message>
            <source>Player's first two cards</source>
            <translation>闲的前两张牌</translation>
        </message>
        <message>
            <source>Player's first two cards make {values}</source>
            <translation>闲的前两张牌为 {values} 点</translation>
        </message>
        <message>
            <source>Banker's first two cards</source>
            <translation>庄的前两张牌</translation>
        </message>
        <message>
            <source>Banker's first two cards make {values}</source>
            <translation>庄的前两张牌为 {values} 点</translation>
        </message>
        <message>
            <source>Player's third card</source>
            <translation>闲的第三张牌</translation>
        </message>
        <message>
            <source>Player's third card counts {values}</source>
            <translation>闲的第三张牌为 {values} 点</translation>
        </message>
        <message>
            <source>Banker's third card</source>
            <translation>庄的第三张牌</translation>
        </message>
        <message>
            <source>Banker's third card counts {values}</source>
            <translation>庄的第三张牌为 {values} 点</translation>
        </message>
        <message>
            <source>The cards' colour</source>
            <translation>牌的颜色</translation>
        </message>
        <message>
            <source>every card is red</source>
            <translation>全部是红牌</translation>
        </message>
        <message>
            <source>every card is black</source>
            <translation>全部是黑牌</translation>
        </message>
        <message>
            <source>the colours are mixed</source>
            <translation>红黑都有</translation>
        </message>
        <message>
            <source>A Player pair</source>
            <translation>闲有对子</translation>
        </message>
        <message>
            <source>Player's first two cards share a rank</source>
            <translation>闲的前两张牌成对</translation>
        </message>
        <message>
            <source>Player has no pair</source>
            <translation>闲没有对子</translation>
        </message>
        <message>
            <source>A Banker pair</source>
            <translation>庄有对子</translation>
        </message>
        <message>
            <source>Banker's first two cards share a rank</source>
            <translation>庄的前两张牌成对</translation>
        </message>
        <message>
            <source>Banker has no pair</source>
            <translation>庄没有对子</translation>
        </message>
        <message>
            <source>Hands with a pair</source>
            <translation>有对子的手数</translation>
        </message>
        <message>
            <source>neither hand has a pair</source>
            <translation>双方都没有对子</translation>
        </message>
        <message>
            <source>just one hand has a pair</source>
            <translation>只有一方有对子</translation>
        </message>
        <message>
            <source>both hands have pairs</source>
            <translation>双方都有对子</translation>
        </message>
        <message>
            <source>Hands with a suited pair</source>
            <translation>有同花对子的手数</translation>
        </message>
        <message>
            <source>neither hand has a suited pair</source>
            <translation>双方都没有同花对子</translation>
        </message>
        <message>
            <source>just one hand has a suited pair</source>
            <translation>只有一方有同花对子</translation>
        </message>
        <message>
            <source>both hands have suited pairs</source>
            <translation>双方都有同花对子</translation>
        </message>
        <message>
            <source>Two pairs of one rank</source>
            <translation>双方对子相同</translation>
        </message>
        <message>
            <source>both hands are pairs of one rank</source>
            <translation>双方是相同的对子</translation>
        </message>
        <message>
            <source>the hands are not pairs of one rank</source>
            <translation>双方不是相同的对子</translation>
        </message>
        <message>
            <source>{side} wins with a two-card {values}</source>
            <translation>{side}以两张牌 {values} 点获胜</translation>
        </message>
        <message>
            <source>{side} wins with a three-card {values}</source>
            <translation>{side}以三张牌 {values} 点获胜</translation>
        </message>
        <message>
            <source>{side} wins with {values}</source>
            <translation>{side}以 {values} 点获胜</translation>
        </message>
        <message>
            <source>{side} wins with a natural</source>
            <translation>{side}以例牌获胜</translation>
        </message>
        <message>
            <source>{side} wins by {values}</source>
            <translation>{side}赢 {values} 点</translation>
        </message>
        <message>
            <source>it is a tie on {values}</source>
            <translation>以 {values} 点打和</translation>
        </message>
        <message>
            <source>{side} has a two-card {values}</source>
            <translation>{side}为两张牌 {values} 点</translation>
        </message>
        <message>
            <source>{side} has a three-card {values}</source>
            <translation>{side}为三张牌 {values} 点</translation>
        </message>
        <message>
            <source>{side} has a natural</source>
            <translation>{side}是例牌</translation>
        </message>
        <message>
            <source>{side} does not win</source>
            <translation>{side}没有获胜</translation>
        </message>
        <message>
            <source>either hand wins with {values} against {other}</source>
            <translation>任一方以 {values} 点胜 {other} 点</translation>
        </message>
        <message>
            <source>at least one hand has a pair</source>
            <translation>至少一方有对子</translation>
        </message>
        <message>
            <source>at least one hand has a suited pair</source>
            <translation>至少一方有同花对子</translation>
        </message>
        <message>
            <source>pays 1 to 1 less {percent}% commission</source>
            <translation>1 赔 1，抽水 {percent}%</translation>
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
            <translation>1 赔 1；6 点胜出赔一半</translation>
        </message>
        <message>
            <source>Banker 6 pays half</source>
            <translation>庄 6 点赢赔一半</translation>
        </message>
        <message>
            <source>A winning 6 pays half</source>
            <translation>6 点胜出赔一半</translation>
        </message>
        <message>
            <source>pays 1 to 1; a winning three-card 7 pushes</source>
            <translation>1 赔 1；三张 7 点胜出退回注码</translation>
        </message>
        <message>
            <source>A three-card 7 pushes</source>
            <translation>三张 7 点退回注码</translation>
        </message>
        <message>
            <source>Player</source>
            <translation>闲</translation>
        </message>
        <message>
            <source>Banker</source>
            <translation>庄</translation>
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
            <translation>珠盘路</translation>
        </message>
        <message>
            <source>Big road</source>
            <translation>大路</translation>
        </message>
        <message>
            <source>Red: a new column began, and the two compared columns are both {last} long.</source>
            <translation>红：新开一列，所比较的两列长度都是 {last}。</translation>
        </message>
        <message>
            <source>Blue: a new column began, and the two compared columns are {other} and {last} long.</source>
            <translation>蓝：新开一列，所比较的两列长度分别是 {other} 和 {last}。</translation>
        </message>
        <message>
            <source>Blue: the streak reached {depth}, its first step past the compared column of {length}.</source>
            <translation>蓝：本列连到第 {depth} 格，刚好超出长度为 {length} 的对照列。</translation>
        </message>
        <message>
            <source>Red: the streak reached {depth}, and so did the compared column of {length}.</source>
            <translation>红：本列连到第 {depth} 格，长度为 {length} 的对照列也有这一格。</translation>
        </message>
        <message>
            <source>Red: the streak reached {depth}, already past the compared column of {length}.</source>
            <translation>红：本列连到第 {depth} 格，早已超出长度为 {length} 的对照列。</translation>
        </message>
        <message>
            <source>Classic</source>
            <translation>传统</translation>
        </message>
        <message>
            <source>Commission-Free</source>
            <translation>免佣</translation>
        </message>
        <message>
            <source>Tie Pays 9</source>
            <translation>和赔 9</translation>
        </message>
        <message>
            <source>Three-Card 7</source>
            <translation>三张 7 点</translation>
        </message>
        <message>
            <source>Bonus</source>
            <translation>奖赏</translation>
        </message>
        <message>
            <source>Macau</source>
            <translation>澳门</translation>
        </message>
        <message>
            <source>High Limit</source>
            <translation>高额桌</translation>
        </message>
        <message>
            <source>Exact Ties</source>
            <translation>点数和局</translation>
        </message>
        <message>
            <source>This shoe has room for {room} arranged cards</source>
            <translation>这靴牌最多可预排 {room} 张牌</translation>
        </message>
        <message>
            <source>A shoe holds {least} to {most} decks</source>
            <translation>一靴可放 {least} 至 {most} 副牌</translation>
        </message>
        <message>
            <source>This shoe allows {least} to {most} cards behind the cutting card</source>
            <translation>这靴牌的切牌卡后可留 {least} 至 {most} 张牌</translation>
        </message>
        <message>
            <source>Commission is 0 to {most}%, with up to two decimals</source>
            <translation>佣金为 0 至 {most}%，最多两位小数</translation>
        </message>
        <message>
            <source>Tie pays 8 or 9 to 1</source>
            <translation>和的赔率为 1 赔 8 或 1 赔 9</translation>
        </message>
        <message>
            <source>This table has no {bet} bet</source>
            <translation>本桌不设“{bet}”投注</translation>
        </message>
        <message>
            <source>The felt has room for {most} side bets</source>
            <translation>台面最多可设 {most} 种边注</translation>
        </message>
        <message>
            <source>This side bet is unknown or listed twice</source>
            <translation>此边注无法识别或重复列出</translation>
        </message>
        <message>
            <source>The number of pays for this bet is {count}</source>
            <translation>此投注应有 {count} 个赔率</translation>
        </message>
        <message>
            <source>A pay is from 0.01 to {most}, with up to two decimals</source>
            <translation>赔率为 0.01 至 {most}，最多两位小数</translation>
        </message>
        <message>
            <source>An own bet needs an id of its own: one word, such as lucky_nine</source>
            <translation>自定投注须有自己的标识：一个单词，如 lucky_nine</translation>
        </message>
        <message>
            <source>A bet has 1 to {most} pay lines</source>
            <translation>一种投注须有 1 至 {most} 条赔付规则</translation>
        </message>
        <message>
            <source>One bet cannot mix facts about pairs with the others: “{one}” and “{other}”</source>
            <translation>同一种投注不能混用对子条件与其他条件：“{one}”和“{other}”</translation>
        </message>
        <message>
            <source>A pay is from 0, a push, to {most}, with up to two decimals</source>
            <translation>赔率从 0（退回注码）到 {most}，最多两位小数</translation>
        </message>
        <message>
            <source>Pay line {number} can never pay: no round is like that</source>
            <translation>第 {number} 条规则永远不会赔付：没有这样的牌局</translation>
        </message>
        <message>
            <source>Pay line {number} can never pay: earlier lines cover it</source>
            <translation>第 {number} 条规则永远不会赔付：前面的规则已涵盖它</translation>
        </message>
        <message>
            <source>A name is one line of 1 to {most} characters</source>
            <translation>名称须为一行，1 至 {most} 个字符</translation>
        </message>
        <message>
            <source>Limits are whole amounts from 1 to {most}</source>
            <translation>限红须为 1 至 {most} 的整数</translation>
        </message>
        <message>
            <source>The minimum is above the maximum</source>
            <translation>最低注高于最高注</translation>
        </message>
        <message>
            <source>A currency is a sign or a code of up to {most} characters, such as HK$</source>
            <translation>货币是最多 {most} 个字符的符号或代码，如 HK$</translation>
        </message>
        <message>
            <source>Chips are up to {count} whole amounts from 1 to {most}, smallest first</source>
            <translation>筹码最多 {count} 种，须为 1 至 {most} 的整数，由小到大</translation>
        </message>
        <message>
            <source>Every chip is above the maximum</source>
            <translation>每种筹码都高于最高限红</translation>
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
            <translation>红心</translation>
        </message>
        <message>
            <source>diamonds</source>
            <translation>方块</translation>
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
            <translation>头两张牌 8 点或 9 点是例牌：双方都不补牌。</translation>
        </message>
        <message>
            <source>Player has {total}, and draws on 0 to 5.</source>
            <translation>闲家 {total} 点，0 至 5 点须补牌。</translation>
        </message>
        <message>
            <source>Player stands on {total}.</source>
            <translation>闲家 {total} 点，不补牌。</translation>
        </message>
        <message>
            <source>Banker stands on {total}.</source>
            <translation>庄家 {total} 点，不补牌。</translation>
        </message>
        <message>
            <source>Banker has {total}, and draws on 0 to 5 when Player stands.</source>
            <translation>庄家 {total} 点；闲家不补牌时，庄家 0 至 5 点须补牌。</translation>
        </message>
        <message>
            <source>Banker always draws on {total}.</source>
            <translation>庄家 {total} 点，必须补牌。</translation>
        </message>
        <message>
            <source>Banker's {total} draws against {cards}, and Player drew {third}.</source>
            <translation>庄家 {total} 点，遇闲家补 {cards} 时须补牌，而闲家补了 {third}。</translation>
        </message>
        <message>
            <source>Banker's {total} stands: it draws against {cards}, but Player drew {third}.</source>
            <translation>庄家 {total} 点，不补牌：遇闲家补 {cards} 才补，但闲家补了 {third}。</translation>
        </message>
        <message>
            <source>no card</source>
            <translation>一律不补</translation>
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
            <translation>{hand}赢</translation>
        </message>
        <message>
            <source>Tie, {total} each</source>
            <translation>和局，双方 {total} 点</translation>
        </message>
        <message>
            <source>{hand} wins, natural {high} over {low}</source>
            <translation>{hand}赢，例牌 {high} 点对 {low} 点</translation>
        </message>
        <message>
            <source>{hand} wins, {high} over {low}</source>
            <translation>{hand}赢，{high} 点对 {low} 点</translation>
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
            <translation>简体中文（GBK）</translation>
        </message>
        <message>
            <source>Traditional Chinese (Big5)</source>
            <translation>繁体中文（Big5）</translation>
        </message>
        <message>
            <source>Japanese (Shift JIS)</source>
            <translation>日文（Shift JIS）</translation>
        </message>
        <message>
            <source>Korean</source>
            <translation>韩文</translation>
        </message>
        <message>
            <source>Thai</source>
            <translation>泰文</translation>
        </message>
        <message>
            <source>Cyrillic</source>
            <translation>西里尔文</translation>
        </message>
        <message>
            <source>Western European</source>
            <translation>西欧语言</translation>
        </message>
        <message>
            <source>{name} cannot be read: {reason}</source>
            <translation>无法读取 {name}：{reason}</translation>
        </message>
        <message>
            <source>The file is larger than the limit of {limit}</source>
            <translation>文件超过 {limit} 的大小上限</translation>
        </message>
        <message>
            <source>This is not a text file</source>
            <translation>这不是纯文字文件</translation>
        </message>
        <message>
            <source>There is no text encoding called “{name}”</source>
            <translation>没有名为“{name}”的文字编码</translation>
        </message>
        <message>
            <source>The file cannot be read as text in the encoding {name}</source>
            <translation>无法按 {name} 编码把文件读成文字</translation>
        </message>
        <message>
            <source>unknown key; did you mean {key}?</source>
            <translation>无法识别的键名；是否指 {key}？</translation>
        </message>
        <message>
            <source>unknown key</source>
            <translation>无法识别的键名</translation>
        </message>
        <message>
            <source>choose one of {choices}</source>
            <translation>请从 {choices} 中选择一项</translation>
        </message>
        <message>
            <source>this takes a value, not a section</source>
            <translation>此项应为一个值，而不是小节</translation>
        </message>
        <message>
            <source>Line {line}: {problem}</source>
            <translation>第 {line} 行：{problem}</translation>
        </message>
        <message>
            <source>a bracket is opened here and never closed</source>
            <translation>此处的括号没有闭合</translation>
        </message>
        <message>
            <source>already set on line {line}</source>
            <translation>已在第 {line} 行设置</translation>
        </message>
        <message>
            <source>expected a setting, such as {example}</source>
            <translation>这里应是一项设置，例如 {example}</translation>
        </message>
        <message>
            <source>expected a pay line, such as {example}</source>
            <translation>此处应为一条赔付规则，如 {example}</translation>
        </message>
        <message>
            <source>The file does not say what to back: it needs a [pick] section</source>
            <translation>文件没有说明押什么：需要 [pick] 一节</translation>
        </message>
        <message>
            <source>each step is [units, the step after a win, the step after a loss]</source>
            <translation>每一级应写成 [单位数, 赢后转到的级, 输后转到的级]</translation>
        </message>
        <message>
            <source>this belongs above [{section}]</source>
            <translation>此项应写在 [{section}] 之前</translation>
        </message>
        <message>
            <source>this belongs under [{section}]</source>
            <translation>此项应放在 [{section}] 之下</translation>
        </message>
        <message>
            <source>this is a section: write [{section}] on a line of its own</source>
            <translation>这是一节的名称：请把 [{section}] 单独写在一行</translation>
        </message>
        <message>
            <source>only player and banker can be switched between</source>
            <translation>只能在 player 与 banker 之间换边</translation>
        </message>
        <message>
            <source>this does not go with {key}: a system has one pick</source>
            <translation>此项不能与 {key} 同用：一个投注法只有一种选边方式</translation>
        </message>
        <message>
            <source>this needs {key} too</source>
            <translation>还需要 {key}</translation>
        </message>
        <message>
            <source>this does not go with the plan {plan}</source>
            <translation>此项不适用于注码法 {plan}</translation>
        </message>
        <message>
            <source>Put a space between the numbers, as in 1 2 4 8</source>
            <translation>请用空格隔开数字，例如 1 2 4 8</translation>
        </message>
        <message>
            <source>“{text}” is not player, banker, tie or none</source>
            <translation>“{text}”不是 player、banker、tie 或 none</translation>
        </message>
        <message>
            <source>Give each pattern and its answer, as in {example}</source>
            <translation>请写出每个排列及其押法，例如 {example}</translation>
        </message>
        <message>
            <source>The file holds no table settings</source>
            <translation>文件中没有赌桌设置</translation>
        </message>
        <message>
            <source>list these under [{section}], a bet to a line</source>
            <translation>请列在 [{section}] 之下，每行一种投注</translation>
        </message>
        <message>
            <source>an own bet is a section, [own_bets.{bet}], with its name, spot and lines</source>
            <translation>自定投注是一个小节 [own_bets.{bet}]，内含 name、spot 和 lines</translation>
        </message>
        <message>
            <source>each line needs its pay, such as pays = 40</source>
            <translation>每条规则都须有赔率，如 pays = 40</translation>
        </message>
        <message>
            <source>give a minimum and a maximum, such as [5, 5000]</source>
            <translation>请给出最低注和最高注，例如 [5, 5000]</translation>
        </message>
        <message>
            <source>put a space after each comma between chips, as in [100, 500, 1000]</source>
            <translation>筹码之间的逗号后请加空格，如 [100, 500, 1000]</translation>
        </message>
        <message>
            <source>put a comma between chips, as in [100, 500, 1000]</source>
            <translation>筹码之间请加逗号，如 [100, 500, 1000]</translation>
        </message>
        <message>
            <source>{value} is not {wanted}</source>
            <translation>{value} 不是{wanted}</translation>
        </message>
        <message>
            <source>a number</source>
            <translation>数字</translation>
        </message>
        <message>
            <source>a whole number</source>
            <translation>整数</translation>
        </message>
        <message>
            <source>a pay, such as 11 or 3 to 2</source>
            <translation>赔率（例如 11 或 3 to 2）</translation>
        </message>
        <message>
            <source>true or false</source>
            <translation>布尔值（true 或 false）</translation>
        </message>
        <message>
            <source>{value} is not clear: write thousands as 5000 or 5,000</source>
            <translation>{value} 有歧义：千位请写成 5000 或 5,000</translation>
        </message>
        <message>
            <source>an amount of money</source>
            <translation>金额</translation>
        </message>
        <message>
            <source>{name} cannot be written: {reason}</source>
            <translation>无法写入 {name}：{reason}</translation>
        </message>
        <message>
            <source>{bet}'s maximum is {most}</source>
            <translation>“{bet}”最高注为 {most}</translation>
        </message>
        <message>
            <source>This table takes Player or Banker, not both</source>
            <translation>本桌不可同时押庄和闲</translation>
        </message>
        <message>
            <source>That needs {needed}, and after commission owed you have {balance}</source>
            <translation>需要 {needed}，而扣除所欠佣金后你只有 {balance}</translation>
        </message>
        <message>
            <source>That needs {needed}, and you have {balance}</source>
            <translation>需要 {needed}，而你只有 {balance}</translation>
        </message>
        <message>
            <source>{bet}'s minimum is {least}</source>
            <translation>“{bet}”最低注为 {least}</translation>
        </message>
        <message>
            <source>A side bet here needs a Player or Banker bet</source>
            <translation>本桌须先押庄或闲才可下边注</translation>
        </message>
        <message>
            <source>Clear the chips to deal a free hand</source>
            <translation>请先清除筹码再飞牌</translation>
        </message>
        <message>
            <source>The table has {most} seats</source>
            <translation>本桌只有 {most} 个座位</translation>
        </message>
        <message>
            <source>{name} is sitting out</source>
            <translation>{name}暂时离座</translation>
        </message>
        <message>
            <source>This record cannot settle that bet</source>
            <translation>这份记录无法结算该投注</translation>
        </message>
        <message>
            <source>There is no bet to repeat yet</source>
            <translation>还没有可重复的投注</translation>
        </message>
        <message>
            <source>There is no bet to double yet</source>
            <translation>还没有可加倍的投注</translation>
        </message>
        <message>
            <source>Place a bet, or deal a free hand</source>
            <translation>请下注，或者飞牌</translation>
        </message>
        <message>
            <source>No more bets: a round is being dealt</source>
            <translation>停止下注：正在发牌</translation>
        </message>
        <message>
            <source>That was the last hand of this shoe</source>
            <translation>刚才是这靴牌的最后一局</translation>
        </message>
        <message>
            <source>No other shoe follows this one</source>
            <translation>这一靴之后没有下一靴</translation>
        </message>
        <message>
            <source>You can still meet the minimum</source>
            <translation>你的余额仍够下最低注</translation>
        </message>
        <message>
            <source>The largest buy-in is {most}</source>
            <translation>买码最多 {most}</translation>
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
            <translation>开出 {cards} 即赢</translation>
        </message>
        <message>
            <source>You need {cards}</source>
            <translation>你需要 {cards}</translation>
        </message>
        <message>
            <source>You lead with {cards}, with more to come</source>
            <translation>开出 {cards} 则领先，但还要补牌</translation>
        </message>
        <message>
            <source>You can tie with {cards}</source>
            <translation>开出 {cards} 可以打和</translation>
        </message>
        <message>
            <source>Another card will decide it</source>
            <translation>还要再补一张牌才见分晓</translation>
        </message>
        <message>
            <source>No card can win this one</source>
            <translation>这一局开什么都赢不了</translation>
        </message>
        <message>
            <source>That is all I brought. Good night.</source>
            <translation>带来的都输完了。晚安。</translation>
        </message>
        <message>
            <source>Cleaned out. The house thanks me.</source>
            <translation>输光了。赌场该谢谢我。</translation>
        </message>
        <message>
            <source>So much for my system.</source>
            <translation>我的打法也不过如此。</translation>
        </message>
        <message>
            <source>I shall be walking home.</source>
            <translation>看来得走路回家了。</translation>
        </message>
        <message>
            <source>I am ahead, so I am off.</source>
            <translation>赢了就走。</translation>
        </message>
        <message>
            <source>That will do nicely. Good night, all.</source>
            <translation>这样就很好。各位晚安。</translation>
        </message>
        <message>
            <source>Colour me up, please.</source>
            <translation>请帮我换成大码。</translation>
        </message>
        <message>
            <source>I know luck when I see it. Goodbye.</source>
            <translation>我知道这只是运气。再会。</translation>
        </message>
        <message>
            <source>Well, I never!</source>
            <translation>真没想到！</translation>
        </message>
        <message>
            <source>Somebody paint this moment.</source>
            <translation>谁来把这一刻画下来。</translation>
        </message>
        <message>
            <source>That pays for a few of the others.</source>
            <translation>总算补回了几把。</translation>
        </message>
        <message>
            <source>Bravo! One rarely sees that.</source>
            <translation>精彩！难得一见。</translation>
        </message>
        <message>
            <source>Now that is a story to take home.</source>
            <translation>这下回家有故事讲了。</translation>
        </message>
        <message>
            <source>My compliments.</source>
            <translation>恭喜恭喜。</translation>
        </message>
        <message>
            <source>A tie! At last.</source>
            <translation>和！总算来了。</translation>
        </message>
        <message>
            <source>Nobody wins but me.</source>
            <translation>谁也没赢，除了我。</translation>
        </message>
        <message>
            <source>They laughed at me, you know.</source>
            <translation>刚才他们还笑我呢。</translation>
        </message>
        <message>
            <source>I can breathe again.</source>
            <translation>总算喘过气来了。</translation>
        </message>
        <message>
            <source>All that, to win one unit.</source>
            <translation>忙了半天，只赢一注。</translation>
        </message>
        <message>
            <source>My poor nerves.</source>
            <translation>我的心脏受不了。</translation>
        </message>
        <message>
            <source>A dragon! Look at that road.</source>
            <translation>长龙！看看那条路。</translation>
        </message>
        <message>
            <source>The cards have no memory, they tell me.</source>
            <translation>听说牌是没有记性的。</translation>
        </message>
        <message>
            <source>That column has reached the floor.</source>
            <translation>这一列都排到底了。</translation>
        </message>
        <message>
            <source>Oh, really.</source>
            <translation>真是的。</translation>
        </message>
        <message>
            <source>Who shuffled this?</source>
            <translation>这牌是谁洗的？</translation>
        </message>
        <message>
            <source>I blame the chair.</source>
            <translation>都怪这把椅子。</translation>
        </message>
        <message>
            <source>This is not my shoe.</source>
            <translation>这靴牌跟我不合。</translation>
        </message>
        <message>
            <source>I was warned about this game.</source>
            <translation>早有人劝过我别玩。</translation>
        </message>
        <message>
            <source>Pure skill, of course.</source>
            <translation>当然全靠本事啦。</translation>
        </message>
        <message>
            <source>I do like this dealer.</source>
            <translation>我真喜欢这位荷官。</translation>
        </message>
        <message>
            <source>Nobody move.</source>
            <translation>大家都别动。</translation>
        </message>
        <message>
            <source>It will not last. Still, how pleasant.</source>
            <translation>好景不长，不过真舒心。</translation>
        </message>
        <message>
            <source>Thank you, dealer.</source>
            <translation>谢谢荷官。</translation>
        </message>
        <message>
            <source>Practice</source>
            <translation>练习</translation>
        </message>
        <message>
            <source>Choose a chip and click Player, Banker or Tie.</source>
            <translation>选一个筹码，再点击闲、庄或和。</translation>
        </message>
        <message>
            <source>Place your bets</source>
            <translation>请下注</translation>
        </message>
        <message>
            <source>End of the shoe</source>
            <translation>本靴结束</translation>
        </message>
        <message>
            <source>Last hand</source>
            <translation>最后一局</translation>
        </message>
        <message>
            <source>A new shoe of {count} cards.</source>
            <translation>新的一靴，共 {count} 张牌。</translation>
        </message>
        <message>
            <source>Shuffling</source>
            <translation>洗牌中</translation>
        </message>
        <message>
            <source>Burning {count}</source>
            <translation>销牌 {count} 张</translation>
        </message>
        <message>
            <source>The first card is the {card}: that many go face down, unplayed.</source>
            <translation>第一张是{card}：按其点数销牌，牌面朝下，不再使用。</translation>
        </message>
        <message>
            <source>The first card is the {card}, which burns ten cards face down.</source>
            <translation>第一张是{card}：销牌十张，牌面朝下。</translation>
        </message>
        <message>
            <source>No more bets</source>
            <translation>买定离手</translation>
        </message>
        <message>
            <source>{hand} has a natural {total}</source>
            <translation>{hand}家例牌 {total} 点</translation>
        </message>
        <message>
            <source>{hand} has {total}</source>
            <translation>{hand}家 {total} 点</translation>
        </message>
        <message>
            <source>Card for the Player</source>
            <translation>闲家补牌</translation>
        </message>
        <message>
            <source>Card for the Banker</source>
            <translation>庄家补牌</translation>
        </message>
        <message>
            <source>Cutting card</source>
            <translation>切牌卡</translation>
        </message>
        <message>
            <source>No cards were recorded.</source>
            <translation>没有记录牌面。</translation>
        </message>
        <message>
            <source>One more hand</source>
            <translation>还有最后一局</translation>
        </message>
        <message>
            <source>These recorded cards do not follow the drawing rules.</source>
            <translation>记录的牌面不符合补牌规则。</translation>
        </message>
        <message>
            <source>Player and Banker bets push</source>
            <translation>庄、闲投注退回</translation>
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
            <translation>你赢了 {amount}</translation>
        </message>
        <message>
            <source>You lose {amount}</source>
            <translation>你输了 {amount}</translation>
        </message>
        <message>
            <source>You break even</source>
            <translation>你不输不赢</translation>
        </message>
        <message>
            <source>Your bet pushes</source>
            <translation>退回你的注码</translation>
        </message>
        <message>
            <source>Your {bet} bet wins.</source>
            <translation>你押的{bet}赢了。</translation>
        </message>
        <message>
            <source>Your {bet} bet loses.</source>
            <translation>你押的{bet}输了。</translation>
        </message>
        <message>
            <source>Your {bet} bet pushes.</source>
            <translation>你押的{bet}退回注码。</translation>
        </message>
        <message>
            <source>One seat must stay in the game</source>
            <translation>至少要有一个座位留在牌局中</translation>
        </message>
        <message>
            <source>Another seat has that name</source>
            <translation>已有座位使用这个名称</translation>
        </message>
        <message>
            <source>You</source>
            <translation>你</translation>
        </message>
        <message>
            <source>Seat {number}</source>
            <translation>{number} 号座</translation>
        </message>
        <message>
            <source>King</source>
            <translation>国王</translation>
        </message>
        <message>
            <source>Queen</source>
            <translation>王后</translation>
        </message>
        <message>
            <source>Jack</source>
            <translation>侍从</translation>
        </message>
        <message>
            <source>Spades</source>
            <translation>黑桃</translation>
        </message>
        <message>
            <source>Hearts</source>
            <translation>红心</translation>
        </message>
        <message>
            <source>Diamonds</source>
            <translation>方块</translation>
        </message>
        <message>
            <source>Clubs</source>
            <translation>梅花</translation>
        </message>
        <message>
            <source>Backs Player, and doubles after every loss.</source>
            <translation>只押闲，每输一次就加倍。</translation>
        </message>
        <message>
            <source>I double when I lose. What could go wrong?</source>
            <translation>我输了就加倍。能出什么事呢？</translation>
        </message>
        <message>
            <source>Backs whichever hand won last.</source>
            <translation>上一局哪方赢就押哪方。</translation>
        </message>
        <message>
            <source>I go where the shoe goes.</source>
            <translation>牌往哪走，我就往哪跟。</translation>
        </message>
        <message>
            <source>The same stake on Banker, every hand.</source>
            <translation>每局都用同样的注码押庄。</translation>
        </message>
        <message>
            <source>Banker, always. I have done the sums.</source>
            <translation>永远押庄。我算过的。</translation>
        </message>
        <message>
            <source>Chases the Tie on every hand.</source>
            <translation>每局都追和。</translation>
        </message>
        <message>
            <source>Good evening. Has there been a tie yet?</source>
            <translation>晚上好。开过和了吗？</translation>
        </message>
        <message>
            <source>Reads the big eye boy, and backs the hand that would mark it red.</source>
            <translation>看大眼仔，押会出红的一方。</translation>
        </message>
        <message>
            <source>Let me see the roads first.</source>
            <translation>先让我看看路。</translation>
        </message>
        <message>
            <source>Waits for a streak of three, then bets against it: 1, 2 and 4 units.</source>
            <translation>等到三连就反着押：依次 1、2、4 注。</translation>
        </message>
        <message>
            <source>No streak lasts for ever, I always say.</source>
            <translation>我常说，没有不断的龙。</translation>
        </message>
        <message>
            <source>Backs Banker, and lets a win ride twice.</source>
            <translation>只押庄，赢了连本带利再押两次。</translation>
        </message>
        <message>
            <source>I am here for the company.</source>
            <translation>我是来凑热闹的。</translation>
        </message>
        <message>
            <source>Backs the longest odds on the table.</source>
            <translation>专押桌上赔率最高的一门。</translation>
        </message>
        <message>
            <source>Even money bores me.</source>
            <translation>一赔一太没意思。</translation>
        </message>
        <message>
            <source>Sits out until a streak of three, then rides it.</source>
            <translation>不到三连不下注，到了就跟。</translation>
        </message>
        <message>
            <source>I can wait. I am very good at waiting.</source>
            <translation>我等得起，我最会等了。</translation>
        </message>
        <message>
            <source>Backs whichever hand lost last.</source>
            <translation>上一局哪方输就押哪方。</translation>
        </message>
        <message>
            <source>Turn and turn about, that is my rule.</source>
            <translation>风水轮流转，这是我的规矩。</translation>
        </message>
        <message>
            <source>Backs Player, raising 1, 3, 2, 6 while it wins.</source>
            <translation>只押闲，连赢时依次押 1、3、2、6 注。</translation>
        </message>
        <message>
            <source>I never could bear to pay commission.</source>
            <translation>我最受不了付佣金。</translation>
        </message>
        <message>
            <source>Reads the cockroach pig, and backs the hand that would mark it red.</source>
            <translation>看曱甴路，押会出红的一方。</translation>
        </message>
        <message>
            <source>I have brought my own pencil.</source>
            <translation>我自己带了铅笔。</translation>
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
            <translation>每列一靴</translation>
        </message>
        <message>
            <source>One shoe over several lines</source>
            <translation>一靴分成多行</translation>
        </message>
        <message>
            <source>Order</source>
            <translation>顺序</translation>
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
            <translation>不明确的分隔处</translation>
        </message>
        <message>
            <source>A new shoe begins there</source>
            <translation>那里开始新的一靴</translation>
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
            <translation>再次出现的赌桌或牌靴</translation>
        </message>
        <message>
            <source>It carries on its earlier shoe</source>
            <translation>接着之前那一靴</translation>
        </message>
        <message>
            <source>It begins a new shoe</source>
            <translation>开始新的一靴</translation>
        </message>
        <message>
            <source>Rows with the same hand number</source>
            <translation>局号相同的行</translation>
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
            <translation>当作牌局读取</translation>
        </message>
        <message>
            <source>Leave them out</source>
            <translation>略过这些行</translation>
        </message>
        <message>
            <source>The number beside each result</source>
            <translation>每个结果旁的数字</translation>
        </message>
        <message>
            <source>It is the length of a streak</source>
            <translation>是连赢的局数</translation>
        </message>
        <message>
            <source>Each result is one hand</source>
            <translation>每个结果只是一局</translation>
        </message>
        <message>
            <source>A tail under a streak of its own colour</source>
            <translation>拐到同色一列下方的长龙</translation>
        </message>
        <message>
            <source>The tail carries on under it</source>
            <translation>长龙从下方继续</translation>
        </message>
        <message>
            <source>The tail stops before it</source>
            <translation>长龙在那一列之前结束</translation>
        </message>
        <message>
            <source>it is not clear whether a new shoe begins here</source>
            <translation>看不出这里是否开始新的一靴</translation>
        </message>
        <message>
            <source>There is nothing to read: it is empty</source>
            <translation>内容是空的，没有可读取的记录</translation>
        </message>
        <message>
            <source>No single column is called {name}. The columns are {names}</source>
            <translation>找不到唯一名为 {name} 的栏。现有各栏为 {names}</translation>
        </message>
        <message>
            <source>The column {name} changes only now and then. Does a new shoe begin when it does?</source>
            <translation>{name} 这一列偶尔才变化。它变化时是否开始新的一靴？</translation>
        </message>
        <message>
            <source>{label} comes back after hands from elsewhere. Does its earlier shoe carry on?</source>
            <translation>{label} 在别处的牌局之后再次出现。是接着它之前那一靴吗？</translation>
        </message>
        <message>
            <source>The sheets span more than the limit of {most} cells</source>
            <translation>工作表的范围超过了 {most} 个单元格的上限</translation>
        </message>
        <message>
            <source>its name says that it holds bets or predictions</source>
            <translation>从名称看，它记的是下注或预测</translation>
        </message>
        <message>
            <source>{name} was not read: {reason}</source>
            <translation>未读取 {name}：{reason}</translation>
        </message>
        <message>
            <source>these marks do not form the streaks of a big road</source>
            <translation>这些标记连不成大路</translation>
        </message>
        <message>
            <source>a tail meets a streak of its own colour, so it is not clear which of them is longer</source>
            <translation>一条长龙拐弯后碰到同色的一列，看不出两者各有多长</translation>
        </message>
        <message>
            <source>the cards cannot be read; only the winner is kept</source>
            <translation>无法读取牌面；只保留赢家</translation>
        </message>
        <message>
            <source>the cards break the drawing rules: a hand has two or three; only the winner is kept</source>
            <translation>牌面不符合补牌规则：每方应有两张或三张牌；只保留赢家</translation>
        </message>
        <message>
            <source>the cards break the drawing rules; the recorded winner is kept</source>
            <translation>牌面不符合补牌规则；保留记录中的赢家</translation>
        </message>
        <message>
            <source>the cards break the drawing rules; their totals decide the winner</source>
            <translation>这些牌不符合补牌规则；按点数决定赢家</translation>
        </message>
        <message>
            <source>the cards give another result; the recorded winner is kept</source>
            <translation>牌面得出另一结果；保留记录中的赢家</translation>
        </message>
        <message>
            <source>the totals give another result; the recorded winner is kept</source>
            <translation>点数得出的结果不同；保留记录中的赢家</translation>
        </message>
        <message>
            <source>this row was left out, because it has no winner</source>
            <translation>这一行没有赢家，已略过</translation>
        </message>
        <message>
            <source>The dates are left out, because {text} cannot be read as one</source>
            <translation>未导入日期，因为 {text} 无法识别为日期</translation>
        </message>
        <message>
            <source>{text} cannot be read as a date</source>
            <translation>{text} 无法识别为日期</translation>
        </message>
        <message>
            <source>The column {name} changes with almost every hand. Does a new shoe begin each time?</source>
            <translation>{name} 这一列几乎每局都变。每次都开始新的一靴吗？</translation>
        </message>
        <message>
            <source>Many of the cards do not fit their results, so check the columns of cards</source>
            <translation>许多牌与结果不符，请检查牌所在的列</translation>
        </message>
        <message>
            <source>The JSON has more than the limit of {most} different lists</source>
            <translation>JSON 中不同的列表超过了 {most} 个的上限</translation>
        </message>
        <message>
            <source>Item {number}</source>
            <translation>第 {number} 项</translation>
        </message>
        <message>
            <source>The JSON is nested deeper than the limit of {depth} levels</source>
            <translation>JSON 的嵌套超过 {depth} 层的上限</translation>
        </message>
        <message>
            <source>A list in the JSON has more than the limit of {most} items</source>
            <translation>JSON 中有一个列表超过了 {most} 项的上限</translation>
        </message>
        <message>
            <source>JSON with emoji in it is limited to {most} characters</source>
            <translation>含表情符号的 JSON 最多只能有 {most} 个字符</translation>
        </message>
        <message>
            <source>The JSON has more than the limit of {most} lists and objects</source>
            <translation>JSON 中的列表和对象超过了 {most} 个的上限</translation>
        </message>
        <message>
            <source>The JSON has more than the limit of {most} values</source>
            <translation>JSON 中的值超过了 {most} 个的上限</translation>
        </message>
        <message>
            <source>Line {line}: this is not valid JSON</source>
            <translation>第 {line} 行：这不是有效的 JSON</translation>
        </message>
        <message>
            <source>This is a table of totals, not of hands</source>
            <translation>这是汇总表，不是逐局记录</translation>
        </message>
        <message>
            <source>The rows are too short to be shoes, so the layout was taken to be {layout}</source>
            <translation>各行太短，不像一靴，所以按 {layout} 读取</translation>
        </message>
        <message>
            <source>This could be laid out in more than one way: {layouts}</source>
            <translation>排列方式可能不止一种：{layouts}</translation>
        </message>
        <message>
            <source>No row says who won</source>
            <translation>没有哪一行写明胜方</translation>
        </message>
        <message>
            <source>No results were found in this layout</source>
            <translation>按这种排列方式没有找到结果</translation>
        </message>
        <message>
            <source>The file holds more than the limit of {most} hands</source>
            <translation>文件超过 {most} 局的上限</translation>
        </message>
        <message>
            <source>The file holds more than the limit of {most} shoes</source>
            <translation>文件中的牌靴超过了 {most} 靴的上限</translation>
        </message>
        <message>
            <source>Most lines hold no results, so this does not look like a record of baccarat</source>
            <translation>大部分行都没有结果，看来不是百家乐记录</translation>
        </message>
        <message>
            <source>No results were found: expected B, P and T, or Banker, Player and Tie, or 庄, 闲 and 和</source>
            <translation>找不到结果：应为 B、P、T，或 Banker、Player、Tie，或庄、闲、和</translation>
        </message>
        <message>
            <source>The hand numbers run one way and the times run the other. Which hand comes first?</source>
            <translation>局号和时间的顺序相反。哪一局排在最前？</translation>
        </message>
        <message>
            <source>The latest day comes first. Within each day, which hand comes first?</source>
            <translation>最近的一天排在最前。每一天之内，哪一局排在最前？</translation>
        </message>
        <message>
            <source>The newest hand may come first. Which hand comes first?</source>
            <translation>最新的一局可能排在最前。哪一局排在最前？</translation>
        </message>
        <message>
            <source>The newest hand comes first, so the rows are read from the bottom</source>
            <translation>最新的一局排在最前，所以从最后一行读起</translation>
        </message>
        <message>
            <source>hand number {written} was read as {meant}</source>
            <translation>局号 {written} 已按 {meant} 读取</translation>
        </message>
        <message>
            <source>this shoe's hand numbers skip {numbers}, so its roads and streaks are not those that were dealt</source>
            <translation>这一靴缺少第 {numbers} 局，所以它的路单和连赢与实际发牌不同</translation>
        </message>
        <message>
            <source>{hand} has {share} of these hands, where about {usual} is usual</source>
            <translation>{hand}占这些牌局的 {share}，而通常约为 {usual}</translation>
        </message>
        <message>
            <source>One shoe has {count} hands, which is more than any real one holds. Nothing in the record says where the next shoe begins</source>
            <translation>有一靴多达 {count} 局，比任何真实的牌靴都多。记录中看不出下一靴从哪里开始</translation>
        </message>
        <message>
            <source>{count} of these hands are in shoes that repeat an earlier one</source>
            <translation>其中 {count} 局所在的牌靴与前面的重复</translation>
        </message>
        <message>
            <source>This record has no sheets or lists to choose among</source>
            <translation>这份记录没有可供选择的工作表或列表</translation>
        </message>
        <message>
            <source>There is no sheet or list called {name}. There are {names}</source>
            <translation>没有名为 {name} 的工作表或列表。现有 {names}</translation>
        </message>
        <message>
            <source>it only names the results</source>
            <translation>它只列出了各种结果的名称</translation>
        </message>
        <message>
            <source>it repeats the hands in {name}</source>
            <translation>它与 {name} 中的牌局重复</translation>
        </message>
        <message>
            <source>Shoes in {name} that repeat those in {other} were counted once. Shoes like this: {count}</source>
            <translation>{name} 中有 {count} 靴与 {other} 重复，只计算一次</translation>
        </message>
        <message>
            <source>The only results are in {names}, which may be hidden or hold bets. Choose one only if it says who won</source>
            <translation>只有 {names} 含有结果，但它可能被隐藏，或记的是下注。确定它记的是赢家才选它</translation>
        </message>
        <message>
            <source>it is hidden</source>
            <translation>它是隐藏的</translation>
        </message>
        <message>
            <source>It is not clear which list holds the hands: {names}</source>
            <translation>看不出哪个列表是牌局：{names}</translation>
        </message>
        <message>
            <source>This is a database. Export its hands as CSV from the program that made it</source>
            <translation>这是一个数据库。请用创建它的程序把牌局导出为 CSV</translation>
        </message>
        <message>
            <source>This is a picture or a PDF. Only text and workbooks can be read</source>
            <translation>这是图片或 PDF。只能读取文本和工作簿</translation>
        </message>
        <message>
            <source>{problem}. The file's encoding may be the cause</source>
            <translation>{problem}。原因可能是文件的编码不对</translation>
        </message>
        <message>
            <source>This JSON holds no list of results or hands</source>
            <translation>这份 JSON 没有结果或牌局的列表</translation>
        </message>
        <message>
            <source>No one order of day, month and year fits all the dates</source>
            <translation>没有一种年月日顺序适用于所有日期</translation>
        </message>
        <message>
            <source>The date {text} can be read in more than one way</source>
            <translation>日期 {text} 有不止一种读法</translation>
        </message>
        <message>
            <source>The dates are left out until you say whether {text} has its day, its month or its year first</source>
            <translation>暂不导入日期。请指明 {text} 是日、月还是年在前</translation>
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
            <translation>{text} 不是结果，已略过</translation>
        </message>
        <message>
            <source>{count} more warnings are not listed</source>
            <translation>另有 {count} 条警告未列出</translation>
        </message>
        <message>
            <source>hand {number} is written twice with the same winner. Is that one hand or two?</source>
            <translation>第 {number} 局写了两次，赢家相同。这是一局还是两局？</translation>
        </message>
        <message>
            <source>this row repeats the hand above it, so the hand was counted once. Rows like this: {count}</source>
            <translation>这一行重复了上一局，所以该局只计算一次。这样的行共有 {count} 行</translation>
        </message>
        <message>
            <source>It is not clear which of the columns {names} holds Player's cards</source>
            <translation>看不出 {names} 中哪一列是闲家的牌</translation>
        </message>
        <message>
            <source>More than one column could be the winner: {names}</source>
            <translation>不止一栏可能是赢家：{names}</translation>
        </message>
        <message>
            <source>Only the column {names} holds results, and they may be bets, not winners. Choose it only if it says who won</source>
            <translation>只有 {names} 这一列含有结果，但它记的可能是下注，而不是赢家。确定它记的是赢家才选它</translation>
        </message>
        <message>
            <source>No column holds results. The columns are {names}</source>
            <translation>没有哪一列是结果。各列为 {names}</translation>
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
            <translation>庄闲轮流出现，旁边各有一个较小的数字。这个数字是连赢的局数吗？</translation>
        </message>
        <message>
            <source>A line is longer than the limit of {most} characters</source>
            <translation>有一行超过了 {most} 个字符的上限</translation>
        </message>
        <message>
            <source>Row {number}: a quotation mark is out of place, or a cell is too long</source>
            <translation>第 {number} 行：引号位置有误，或单元格过长</translation>
        </message>
        <message>
            <source>The file has more than the limit of {most} lines</source>
            <translation>文件超过了 {most} 行的上限</translation>
        </message>
        <message>
            <source>{text} might be a hand, or only a bet, a total or a remark. Rows like this: {count}</source>
            <translation>{text} 可能是一局，也可能只是下注、总计或备注。这样的行共有 {count} 行</translation>
        </message>
        <message>
            <source>{text} is not a code and its result, such as 0=P</source>
            <translation>{text} 不是“代码=结果”的形式，例如 0=P</translation>
        </message>
        <message>
            <source>Programs differ on which result each of these numbers stands for: {words}</source>
            <translation>这些数字各代表哪种结果，不同程序的用法不同：{words}</translation>
        </message>
        <message>
            <source>It is not clear what these words among the results mean: {words}</source>
            <translation>看不出结果中的这些词是什么意思：{words}</translation>
        </message>
        <message>
            <source>Row {number} of the sheet {name} has a date or a duration that is out of range. Correct that cell, or save the sheet as CSV</source>
            <translation>工作表 {name} 第 {number} 行的日期或时长超出范围。请更正该单元格，或把工作表另存为 CSV</translation>
        </message>
        <message>
            <source>The workbook has a password. Save it without one</source>
            <translation>工作簿设有密码。请另存一份没有密码的</translation>
        </message>
        <message>
            <source>The workbook is damaged: {reason}</source>
            <translation>工作簿已损坏：{reason}</translation>
        </message>
        <message>
            <source>The workbook unpacks to more than the limit of {most} MB</source>
            <translation>工作簿解压后超过了 {most} MB 的上限</translation>
        </message>
        <message>
            <source>This is an archive or a document, not a workbook</source>
            <translation>这是压缩包或文档，不是工作簿</translation>
        </message>
        <message>
            <source>No backup could be made in {folder}: {reason}</source>
            <translation>无法在 {folder} 中备份：{reason}</translation>
        </message>
        <message>
            <source>The record of the computer players</source>
            <translation>电脑玩家的记录</translation>
        </message>
        <message>
            <source>The saved game is damaged: {path}</source>
            <translation>存档已损坏：{path}</translation>
        </message>
        <message>
            <source>The saved game has lost its latest rounds: {path}</source>
            <translation>存档丢失了最近的几局：{path}</translation>
        </message>
        <message>
            <source>This game was saved by a newer release of Baccarat. Update to open it: {path}</source>
            <translation>此存档来自较新版本的百家乐。请更新后再打开：{path}</translation>
        </message>
        <message>
            <source>{item} could not be read. It has been kept in the saved game, and a backup may have a copy that works.</source>
            <translation>无法读取{item}。它仍保留在存档中，备份里也许有可用的副本。</translation>
        </message>
        <message>
            <source>Baccarat is already open with this saved game.</source>
            <translation>百家乐已在使用这个存档。</translation>
        </message>
        <message>
            <source>The saved game in {folder} cannot be read: {error}</source>
            <translation>无法读取 {folder} 中的存档：{error}</translation>
        </message>
        <message>
            <source>The disk is full, so the game cannot be saved in {folder}</source>
            <translation>磁盘已满，无法把游戏保存到 {folder}</translation>
        </message>
        <message>
            <source>The game cannot be saved, because this folder is read-only: {folder}</source>
            <translation>无法保存游戏，因为此文件夹是只读的：{folder}</translation>
        </message>
        <message>
            <source>The disk is full or failing, so the game cannot be saved in {folder}</source>
            <translation>磁盘已满或出现故障，无法把游戏保存到 {folder}</translation>
        </message>
        <message>
            <source>The saved game in {folder} cannot be used: {error}</source>
            <translation>无法使用 {folder} 中的存档：{error}</translation>
        </message>
        <message>
            <source>The record of a finished lesson</source>
            <translation>一项已完成课程的记录</translation>
        </message>
        <message>
            <source>Your best score in a drill</source>
            <translation>你在一项练习中的最好成绩</translation>
        </message>
        <message>
            <source>One of your auditions</source>
            <translation>你的一次荷官考核</translation>
        </message>
        <message>
            <source>Your last night out</source>
            <translation>你上一次的赌场之夜</translation>
        </message>
        <message>
            <source>The saved game was left as it was. {reason}</source>
            <translation>存档保持原样。{reason}</translation>
        </message>
        <message>
            <source>One of your settings</source>
            <translation>你的一项设置</translation>
        </message>
        <message>
            <source>The saved game was deleted or replaced while it was open. It has been written back, whole, to {path}</source>
            <translation>存档在打开期间被删除或替换，现已完整写回 {path}</translation>
        </message>
        <message>
            <source>Your betting system “{name}”</source>
            <translation>你的投注法“{name}”</translation>
        </message>
        <message>
            <source>Your table “{name}”</source>
            <translation>你的赌桌“{name}”</translation>
        </message>
        <message>
            <source>{result}, then left</source>
            <translation>{result}，之后退赛</translation>
        </message>
        <message>
            <source>One of your tournaments</source>
            <translation>你的一场比赛</translation>
        </message>
        <message>
            <source>Your choice of tournament format</source>
            <translation>你选择的赛制</translation>
        </message>
        <message>
            <source>Flat</source>
            <translation>平注</translation>
        </message>
        <message>
            <source>Martingale</source>
            <translation>马丁格尔</translation>
        </message>
        <message>
            <source>Paroli</source>
            <translation>帕罗利</translation>
        </message>
        <message>
            <source>D'Alembert</source>
            <translation>达朗贝尔</translation>
        </message>
        <message>
            <source>Fibonacci</source>
            <translation>斐波那契</translation>
        </message>
        <message>
            <source>Labouchere</source>
            <translation>拉布谢尔</translation>
        </message>
        <message>
            <source>Oscar's Grind</source>
            <translation>奥斯卡</translation>
        </message>
        <message>
            <source>1-3-2-6</source>
            <translation>1-3-2-6</translation>
        </message>
        <message>
            <source>Grand Martingale</source>
            <translation>大马丁格尔</translation>
        </message>
        <message>
            <source>Two on Paper</source>
            <translation>先虚押两手</translation>
        </message>
        <message>
            <source>Three Percent</source>
            <translation>百分之三</translation>
        </message>
        <message>
            <source>Hit and Run</source>
            <translation>见好就收</translation>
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
            <translation>跟龙</translation>
        </message>
        <message>
            <source>Break the Streak</source>
            <translation>斩龙</translation>
        </message>
        <message>
            <source>Two Strikes</source>
            <translation>两输换边</translation>
        </message>
        <message>
            <source>Six in Turn</source>
            <translation>六手轮押</translation>
        </message>
        <message>
            <source>Follow the Chop</source>
            <translation>跟单跳</translation>
        </message>
        <message>
            <source>Big Eye Red</source>
            <translation>大眼仔跟红</translation>
        </message>
        <message>
            <source>Three-Card 7 Count</source>
            <translation>三张 7 点算牌</translation>
        </message>
        <message>
            <source>Three-Card 8 Count</source>
            <translation>三张 8 点算牌</translation>
        </message>
        <message>
            <source>9 over 7 Count</source>
            <translation>9 胜 7 算牌</translation>
        </message>
        <message>
            <source>Give the system a name of up to {most} characters</source>
            <translation>请为投注法取一个不超过 {most} 个字符的名称</translation>
        </message>
        <message>
            <source>The name holds a control character</source>
            <translation>名称含有控制字符</translation>
        </message>
        <message>
            <source>Give a number from {least} to {most}</source>
            <translation>请填 {least} 至 {most} 之间的数字</translation>
        </message>
        <message>
            <source>“{text}” is not 1 to {most} of the letters P and B</source>
            <translation>“{text}”不是由 P 和 B 组成的 1 至 {most} 个字母</translation>
        </message>
        <message>
            <source>Give 1 to {most} patterns that back something</source>
            <translation>请给出 1 至 {most} 个会下注的排列</translation>
        </message>
        <message>
            <source>A pattern is given twice</source>
            <translation>有一个排列写了两次</translation>
        </message>
        <message>
            <source>Give ten tags, for ace to nine and then ten, not {count}</source>
            <translation>请给出十个计数值，依次为 A 至 9 和 10，而不是 {count} 个</translation>
        </message>
        <message>
            <source>Give at most two decimals</source>
            <translation>最多两位小数</translation>
        </message>
        <message>
            <source>Give 1 to {most} stakes</source>
            <translation>请给出 1 至 {most} 个注码</translation>
        </message>
        <message>
            <source>A stake is {least} to {most} units</source>
            <translation>注码应为 {least} 至 {most} 个单位</translation>
        </message>
        <message>
            <source>Give a share above 0 and up to 100</source>
            <translation>比例须大于 0 且不超过 100</translation>
        </message>
        <message>
            <source>Step {step} leads to a step that does not exist</source>
            <translation>第 {step} 步指向不存在的步骤</translation>
        </message>
        <message>
            <source>Nothing leads to step {step}</source>
            <translation>没有任何一级会转到第 {step} 级</translation>
        </message>
        <message>
            <source>Every step is on paper, so it would never bet</source>
            <translation>每一级都是虚押，永远不会下注</translation>
        </message>
        <message>
            <source>The stake must be a whole amount within {bet}'s limits, {limits}</source>
            <translation>注码须为整数，且在{bet}的限红 {limits} 之内</translation>
        </message>
        <message>
            <source>The bankroll must be from the table's minimum, {least}, to {most}</source>
            <translation>本金须在本桌最低注 {least} 至 {most} 之间</translation>
        </message>
        <message>
            <source>The stop-loss of {system} is under the table's minimum, {least}</source>
            <translation>{system}的止损低于赌桌最低注 {least}</translation>
        </message>
        <message>
            <source>Always one unit.</source>
            <translation>每局都下一个单位。</translation>
        </message>
        <message>
            <source>Double after a loss; back to one unit after a win.</source>
            <translation>输后加倍；赢后回到一个单位。</translation>
        </message>
        <message>
            <source>Double after a win; back to one unit after a loss or the third win.</source>
            <translation>赢后加倍；输后或连赢三局后回到一个单位。</translation>
        </message>
        <message>
            <source>One unit more after a loss, one less after a win, never under one.</source>
            <translation>输后加一个单位，赢后减一个，最少一个。</translation>
        </message>
        <message>
            <source>Along 1, 1, 2, 3, 5…: one step on after a loss, two back after a win.</source>
            <translation>按 1、1、2、3、5… 下注：输后进一步，赢后退两步。</translation>
        </message>
        <message>
            <source>Along 1, 3, 2, 6 on wins; back to the start after a loss or the fourth win.</source>
            <translation>赢则按 1、3、2、6 递进；输一局或连赢四局后从头开始。</translation>
        </message>
        <message>
            <source>Stop {win} ahead or {loss} behind.</source>
            <translation>赢 {win} 或输 {loss} 即停。</translation>
        </message>
        <message>
            <source>Stop {amount} ahead.</source>
            <translation>赢 {amount} 即停。</translation>
        </message>
        <message>
            <source>Stop {amount} behind.</source>
            <translation>输 {amount} 即停。</translation>
        </message>
        <message>
            <source>Back {bet}.</source>
            <translation>押{bet}。</translation>
        </message>
        <message>
            <source>Back {hand}, changing hands at {count} lost in a row.</source>
            <translation>押{hand}，连输 {count} 局就换边。</translation>
        </message>
        <message>
            <source>Follow the last winner.</source>
            <translation>跟上一局的赢家。</translation>
        </message>
        <message>
            <source>Oppose the last winner.</source>
            <translation>反上一局的赢家。</translation>
        </message>
        <message>
            <source>Follow the winner of {count} decisions ago.</source>
            <translation>跟倒数第 {count} 局的赢家。</translation>
        </message>
        <message>
            <source>Oppose the winner of {count} decisions ago.</source>
            <translation>反倒数第 {count} 局的赢家。</translation>
        </message>
        <message>
            <source>Follow a streak of {count} or more.</source>
            <translation>连开 {count} 局或以上就跟。</translation>
        </message>
        <message>
            <source>Oppose a streak of {count} or more.</source>
            <translation>连开 {count} 局或以上就反。</translation>
        </message>
        <message>
            <source>Back {letters} in turn.</source>
            <translation>按 {letters} 轮流押。</translation>
        </message>
        <message>
            <source>Answer {count} patterns.</source>
            <translation>应对 {count} 种排列。</translation>
        </message>
        <message>
            <source>After {letters}, back {bet}.</source>
            <translation>出现 {letters} 后押{bet}。</translation>
        </message>
        <message>
            <source>After {letters}, wait.</source>
            <translation>出现 {letters} 后不押。</translation>
        </message>
        <message>
            <source>{road}: back the hand that would mark it red.</source>
            <translation>{road}：押开出后会记红的一方。</translation>
        </message>
        <message>
            <source>{road}: back the hand that would mark it blue.</source>
            <translation>{road}：押开出后会记蓝的一方。</translation>
        </message>
        <message>
            <source>Back {bet} at a true count of {count} or more.</source>
            <translation>真数达到 {count} 时押{bet}。</translation>
        </message>
        <message>
            <source>One unit more after a win, but never more than would put the series one unit ahead.</source>
            <translation>赢后加一个单位，但以本轮净赢一个单位为限。</translation>
        </message>
        <message>
            <source>Stake {share}% of the bankroll.</source>
            <translation>每次押本金的 {share}%。</translation>
        </message>
        <message>
            <source>From the list {list}, stake first plus last. A win strikes both; a loss adds it.</source>
            <translation>从数列 {list} 中取首尾之和下注。赢则划去首尾；输则添到末尾。</translation>
        </message>
        <message>
            <source>Always {units} units.</source>
            <translation>每次 {units} 个单位。</translation>
        </message>
        <message>
            <source>Stake {units}, in steps linked by hand.</source>
            <translation>押 {units}，各级自行连接。</translation>
        </message>
        <message>
            <source>Along {units} on wins</source>
            <translation>赢则按 {units} 递进</translation>
        </message>
        <message>
            <source>Along {units} on losses</source>
            <translation>输则按 {units} 递进</translation>
        </message>
        <message>
            <source>{along}; otherwise back to the start.</source>
            <translation>{along}；否则从头开始。</translation>
        </message>
        <message>
            <source>{along}; otherwise the same again.</source>
            <translation>{along}；否则注码不变。</translation>
        </message>
        <message>
            <source>{along}; otherwise one step back.</source>
            <translation>{along}；否则退一级。</translation>
        </message>
        <message>
            <source>{along}; otherwise two steps back.</source>
            <translation>{along}；否则退两级。</translation>
        </message>
        <message>
            <source>Stay on the last.</source>
            <translation>到最后一级便保持不变。</translation>
        </message>
        <message>
            <source>With this bet, no result can put you out.</source>
            <translation>这样下注，任何结果都不会让你出局。</translation>
        </message>
        <message>
            <source>No bet can get you there.</source>
            <translation>无论怎样下注都无法晋级。</translation>
        </message>
        <message>
            <source>Risk nothing, and let their bets decide. You need: {results}.</source>
            <translation>不必冒险，由对手的注码决定。你需要：{results}。</translation>
        </message>
        <message>
            <source>It covers both hands: a win beats {line}, and a loss still leaves enough.</source>
            <translation>两边都稳：赢了超过 {line}，输了剩下的也够。</translation>
        </message>
        <message>
            <source>It takes a Tie's 8 to 1 to beat {line}.</source>
            <translation>只有和的 1 赔 8 才能超过 {line}。</translation>
        </message>
        <message>
            <source>If {bet} wins, the stack to beat is {line}. A smaller bet falls short.</source>
            <translation>若{bet}赢，你要超过的是 {line}。注码再小就不够了。</translation>
        </message>
        <message>
            <source>It is too early to know the stack to beat, so risk little.</source>
            <translation>现在还看不出要超过多少，少冒险为好。</translation>
        </message>
        <message>
            <source>You are over the line, so let the chasers take the risks.</source>
            <translation>你在晋级线之上，让追赶者去冒险。</translation>
        </message>
        <message>
            <source>You are over the line, but the chasers can pass you if you stand still.</source>
            <translation>你在晋级线之上，但原地不动就可能被追上。</translation>
        </message>
        <message>
            <source>You are level at the line, so let the others take the risks.</source>
            <translation>你在晋级线上与人持平，让别人去冒险吧。</translation>
        </message>
        <message>
            <source>You are level at the line, and a win takes you over it.</source>
            <translation>你在晋级线上与人持平，赢一局就能过线。</translation>
        </message>
        <message>
            <source>You are under the line, but those above may fall back without your help.</source>
            <translation>你在晋级线之下，但前面的人可能自己退下来。</translation>
        </message>
        <message>
            <source>You are far behind, and a win brings the line within reach.</source>
            <translation>你落后很多，赢一局才有望追上晋级线。</translation>
        </message>
        <message>
            <source>You are under the line, and a win takes you over it.</source>
            <translation>你在晋级线之下，赢一局就能越过。</translation>
        </message>
        <message>
            <source>A win takes you over the line, and a loss leaves enough to try again.</source>
            <translation>赢了就越过晋级线，输了也还够再试一次。</translation>
        </message>
        <message>
            <source>Heat</source>
            <translation>初赛</translation>
        </message>
        <message>
            <source>Semi-final</source>
            <translation>半决赛</translation>
        </message>
        <message>
            <source>Final</source>
            <translation>决赛</translation>
        </message>
        <message>
            <source>{stage}: {place}</source>
            <translation>{stage}：{place}</translation>
        </message>
        <message>
            <source>Given up</source>
            <translation>已弃赛</translation>
        </message>
        <message>
            <source>Champion</source>
            <translation>冠军</translation>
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
            <translation>随性</translation>
        </message>
        <message>
            <source>Sound</source>
            <translation>稳健</translation>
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
            <translation>每场为 1 至 {most} 局</translation>
        </message>
        <message>
            <source>A seat has at most {most} secret bets</source>
            <translation>每个座位最多 {most} 次暗注</translation>
        </message>
        <message>
            <source>There are more secret bets than hands</source>
            <translation>暗注次数多于局数</translation>
        </message>
        <message>
            <source>A seat starts with at most {most} chips</source>
            <translation>每个座位的起始筹码最多为 {most}</translation>
        </message>
        <message>
            <source>The minimum bet is at least {step}</source>
            <translation>最低注至少为 {step}</translation>
        </message>
        <message>
            <source>From 1 to {most} seats can go on</source>
            <translation>晋级人数为 1 至 {most} 人</translation>
        </message>
        <message>
            <source>Stakes go in steps of {step}</source>
            <translation>注码须为 {step} 的倍数</translation>
        </message>
        <message>
            <source>The maximum must be above the minimum</source>
            <translation>最高注码须高于最低注码</translation>
        </message>
        <message>
            <source>Each seat needs chips for at least two minimum bets</source>
            <translation>每个座位的筹码至少要够两次最低注码</translation>
        </message>
        <message>
            <source>The least here is {amount}</source>
            <translation>此处最少为 {amount}</translation>
        </message>
        <message>
            <source>The most that you can bet is {amount}</source>
            <translation>你最多可下 {amount}</translation>
        </message>
        <message>
            <source>Stakes go in steps of {step}: bet {low} or {high}</source>
            <translation>注码须为 {step} 的倍数：请下 {low} 或 {high}</translation>
        </message>
        <message>
            <source>You have no secret bet left</source>
            <translation>你的暗注已用完</translation>
        </message>
        <message>
            <source>The burn and the last hand</source>
            <translation>销牌与最后一局</translation>
        </message>
        <message>
            <source>Calling the totals</source>
            <translation>报点数</translation>
        </message>
        <message>
            <source>Calling the draws</source>
            <translation>判断补牌</translation>
        </message>
        <message>
            <source>Calling the winner</source>
            <translation>宣布赢家</translation>
        </message>
        <message>
            <source>Taking the losers</source>
            <translation>收取输注</translation>
        </message>
        <message>
            <source>Paying the winners</source>
            <translation>赔付赢注</translation>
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
            <translation>刚才是最后一局，这一靴结束了。</translation>
        </message>
        <message>
            <source>The cutting card is out: call “last hand”, and deal one more.</source>
            <translation>切牌卡已出：喊“最后一局”，再发一局。</translation>
        </message>
        <message>
            <source>The cutting card has not come out, so play goes on.</source>
            <translation>切牌卡还没出来，继续发牌。</translation>
        </message>
        <message>
            <source>What comes next?</source>
            <translation>接下来是什么？</translation>
        </message>
        <message>
            <source>Burning the cards</source>
            <translation>销牌中</translation>
        </message>
        <message>
            <source>Collect from seat {seat}. How much is in its box?</source>
            <translation>向 {seat} 号座收佣金。佣金格里有多少？</translation>
        </message>
        <message>
            <source>Dealing the cards</source>
            <translation>发牌中</translation>
        </message>
        <message>
            <source>{bet} at seat {seat}</source>
            <translation>{seat} 号座的{bet}</translation>
        </message>
        <message>
            <source>Click each bet, or press its seat's number.</source>
            <translation>逐一点击各注，或按它的座号。</translation>
        </message>
        <message>
            <source>Pay the winners, from your right</source>
            <translation>从你的右手边起，赔付赢注</translation>
        </message>
        <message>
            <source>All paid</source>
            <translation>赔付完毕</translation>
        </message>
        <message>
            <source>Take the losers, from your right</source>
            <translation>从你的右手边起，收走输注</translation>
        </message>
        <message>
            <source>All taken</source>
            <translation>收注完毕</translation>
        </message>
        <message>
            <source>Work seat by seat, from the highest number down.</source>
            <translation>要逐个座位处理，从最大的座号开始。</translation>
        </message>
        <message>
            <source>{result}: the {bet} bet pushes, and stays where it is.</source>
            <translation>{result}：{bet}的注码退回，留在原处。</translation>
        </message>
        <message>
            <source>{result}: the {bet} bet won.</source>
            <translation>{result}：押{bet}的注赢了。</translation>
        </message>
        <message>
            <source>{result}: the {bet} bet lost.</source>
            <translation>{result}：押{bet}的注输了。</translation>
        </message>
        <message>
            <source>Wins when: {case}</source>
            <translation>胜出条件：{case}</translation>
        </message>
        <message>
            <source>Pay {stack} in full</source>
            <translation>全额赔付：{stack}</translation>
        </message>
        <message>
            <source>Pay {stack}</source>
            <translation>赔付：{stack}</translation>
        </message>
        <message>
            <source>Mark seat {seat}'s commission on this bet</source>
            <translation>记下 {seat} 号座这一注的佣金</translation>
        </message>
        <message>
            <source>{count} cards that make {total}</source>
            <translation>{count} 张牌合计 {total} 点</translation>
        </message>
        <message>
            <source>Banker {total} when Player stands</source>
            <translation>闲不补牌时，庄 {total} 点</translation>
        </message>
        <message>
            <source>Banker {total} against a third card of {third}</source>
            <translation>庄 {total} 点，闲的第三张牌为 {third}</translation>
        </message>
        <message>
            <source>Natural</source>
            <translation>例牌</translation>
        </message>
        <message>
            <source>One colour</source>
            <translation>一种颜色</translation>
        </message>
        <message>
            <source>Two colours</source>
            <translation>两种颜色</translation>
        </message>
        <message>
            <source>Three colours or more</source>
            <translation>三种或更多颜色</translation>
        </message>
        <message>
            <source>Up to {amount}</source>
            <translation>最高 {amount}</translation>
        </message>
        <message>
            <source>Tall stacks</source>
            <translation>高叠</translation>
        </message>
        <message>
            <source>Short stacks</source>
            <translation>矮叠</translation>
        </message>
        <message>
            <source>Totals</source>
            <translation>点数</translation>
        </message>
        <message>
            <source>Who draws</source>
            <translation>谁补牌</translation>
        </message>
        <message>
            <source>Banker 3 to 6</source>
            <translation>庄 3 至 6 点</translation>
        </message>
        <message>
            <source>Reading chips</source>
            <translation>数筹码</translation>
        </message>
        <message>
            <source>Payouts</source>
            <translation>派彩</translation>
        </message>
        <message>
            <source>Reading the roads</source>
            <translation>看路纸</translation>
        </message>
        <message>
            <source>This table takes none. It has a rule in its place: {terms}.</source>
            <translation>这张桌不抽佣金，而是另有规则：{terms}。</translation>
        </message>
        <message>
            <source>Banker wins are paid in full, and {percent}% is marked in a box with your seat's number. You settle it when the shoe ends or you leave, so keep that much back.</source>
            <translation>庄赢时全额赔付，{percent}% 的佣金记在标有你座号的格子里。一靴结束或你离桌时结清，所以要留出这笔钱。</translation>
        </message>
        <message>
            <source>Here the dealer takes {percent}% from each Banker win as it is paid. Other tables pay in full, mark what you owe, and collect it when the shoe ends or you leave.</source>
            <translation>在这张桌，荷官赔付庄赢时当场扣 {percent}%。有的桌全额赔付并记下欠款，到一靴结束或你离桌时再收。</translation>
        </message>
        <message>
            <source>Your time is up</source>
            <translation>时间到了</translation>
        </message>
        <message>
            <source>You have reached your limit</source>
            <translation>你已到止损线</translation>
        </message>
        <message>
            <source>Between hands, settle any commission and ask to “colour up”: the dealer swaps your small chips for larger ones. Take them to the cashier, who alone gives cash.</source>
            <translation>趁两局之间结清佣金，并请荷官“换大码”：把小额筹码换成大额的。再拿到账房，只有那里能换现金。</translation>
        </message>
        <message>
            <source>Colouring up and leaving</source>
            <translation>换大码与离桌</translation>
        </message>
        <message>
            <source>Wait for a hand to end, then lay your {amount} flat on the felt. The dealer may not take it from your hand, and will push you chips.</source>
            <translation>等一局结束，把 {amount} 平放在桌面上。荷官不能从你手中接钱，会把筹码推给你。</translation>
        </message>
        <message>
            <source>Once the dealer says “no more bets”, keep your hands off your bet until it is paid or taken.</source>
            <translation>荷官说“买定离手”之后，在赔付或收走之前不要碰你的注码。</translation>
        </message>
        <message>
            <source>At a small table only the dealer touches them. Where cards are squeezed, wait until they are pushed to you.</source>
            <translation>在小桌上只有荷官能碰牌。在可以咪牌的桌上，要等牌推到你面前。</translation>
        </message>
        <message>
            <source>You need not bet every hand, and a hand sat out costs nothing: press Free hand. At a busy table, you may be asked to bet or give up the seat.</source>
            <translation>不必每局都下注，不下注的一局不花钱：按“飞牌”即可。人多时，荷官可能请你下注或让座。</translation>
        </message>
        <message>
            <source>It is up to you: usual in America, and barred in some countries. Between hands, slide a small chip forward and say “for the dealer”.</source>
            <translation>给不给由你：在美国很常见，有些国家则禁止。趁两局之间把一枚小筹码推向前，说“给荷官的”。</translation>
        </message>
        <message>
            <source>Buying in</source>
            <translation>买码</translation>
        </message>
        <message>
            <source>Hands off the chips</source>
            <translation>不要碰筹码</translation>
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
            <translation>小费</translation>
        </message>
        <message>
            <source>You gave: {given}. The answer is: {right}.</source>
            <translation>你的回答：{given}。正确答案：{right}。</translation>
        </message>
        <message>
            <source>The usual bet must be from {least} to {most}</source>
            <translation>平时的注额须在 {least} 至 {most} 之间</translation>
        </message>
        <message>
            <source>The limit for losses cannot be more than the bankroll</source>
            <translation>止损额不能超过本金</translation>
        </message>
        <message>
            <source>The limit for losses must cover at least one usual bet</source>
            <translation>止损额至少要够下一注</translation>
        </message>
        <message>
            <source>An evening is 1 to {most} hours</source>
            <translation>一晚为 1 至 {most} 小时</translation>
        </message>
        <message>
            <source>Your limit for losses leaves {amount} to bet</source>
            <translation>按你的止损额，还可下注 {amount}</translation>
        </message>
        <message>
            <source>The evening is over</source>
            <translation>今晚已经结束</translation>
        </message>
        <message>
            <source>Only the last digit counts, so the total is {total}.</source>
            <translation>只计个位数，所以是 {total} 点。</translation>
        </message>
        <message>
            <source>Tens and pictures count 0.</source>
            <translation>10 和公仔牌算 0 点。</translation>
        </message>
        <message>
            <source>Call {hand}'s total</source>
            <translation>报出{hand}的点数</translation>
        </message>
        <message>
            <source>What is this hand's total?</source>
            <translation>这手牌是多少点？</translation>
        </message>
        <message>
            <source>Player draws</source>
            <translation>闲家补牌</translation>
        </message>
        <message>
            <source>Banker draws</source>
            <translation>庄家补牌</translation>
        </message>
        <message>
            <source>Nobody draws</source>
            <translation>都不补牌</translation>
        </message>
        <message>
            <source>Who draws next?</source>
            <translation>接下来谁补牌？</translation>
        </message>
        <message>
            <source>{result}.</source>
            <translation>{result}。</translation>
        </message>
        <message>
            <source>Who wins?</source>
            <translation>哪一方赢？</translation>
        </message>
        <message>
            <source>{result}. {bet}: {pay}.</source>
            <translation>{result}。{bet}：{pay}。</translation>
        </message>
        <message>
            <source>It is paid in full, and {amount} is marked as owed.</source>
            <translation>先全额赔付，再记下所欠的 {amount}。</translation>
        </message>
        <message>
            <source>What does {stake} on {bet} win, apart from the stake?</source>
            <translation>押“{bet}”{stake}，不计本金可赢多少？</translation>
        </message>
        <message>
            <source>{percent}% of {stake} is {due}.</source>
            <translation>{stake} 的 {percent}% 是 {due}。</translation>
        </message>
        <message>
            <source>Take a tenth, {tenth}, and halve it.</source>
            <translation>先取十分之一，即 {tenth}，再减半。</translation>
        </message>
        <message>
            <source>Banker wins. What is the {percent}% commission on {stake}?</source>
            <translation>庄赢。{stake} 的 {percent}% 佣金是多少？</translation>
        </message>
        <message>
            <source>How much is this?</source>
            <translation>这些筹码共多少？</translation>
        </message>
        <message>
            <source>As many are burned as the shown card counts. A ten or picture burns ten.</source>
            <translation>亮出的牌是几点就销几张。10 和公仔牌销十张。</translation>
        </message>
        <message>
            <source>How many cards do you burn?</source>
            <translation>要销几张牌？</translation>
        </message>
        <message>
            <source>It compares each column of the big road with the one before.</source>
            <translation>它把大路的每一列与前一列比较。</translation>
        </message>
        <message>
            <source>It compares each column of the big road with the one two back.</source>
            <translation>它把大路的每一列与往前第二列比较。</translation>
        </message>
        <message>
            <source>It compares each column of the big road with the one three back.</source>
            <translation>它把大路的每一列与往前第三列比较。</translation>
        </message>
        <message>
            <source>Red is a repeat, and blue is a change.</source>
            <translation>红表示重复，蓝表示变化。</translation>
        </message>
        <message>
            <source>The bead plate takes every hand in turn, six to a column.</source>
            <translation>珠盘路按顺序记下每一局，每列六格。</translation>
        </message>
        <message>
            <source>A column for each streak: red rings for Banker, blue for Player, a green slash for a tie.</source>
            <translation>每段连胜占一列：红圈是庄，蓝圈是闲，绿色斜线是和。</translation>
        </message>
        <message>
            <source>Down the column</source>
            <translation>沿本列向下</translation>
        </message>
        <message>
            <source>Top of a new column</source>
            <translation>新一列的顶格</translation>
        </message>
        <message>
            <source>To the right, as a tail</source>
            <translation>向右拐弯</translation>
        </message>
        <message>
            <source>A slash on the last ring</source>
            <translation>在上一个圈上画斜线</translation>
        </message>
        <message>
            <source>A tie is a slash on the latest ring, and never ends a streak.</source>
            <translation>和局是在最近的圈上画一条斜线，不会中断连胜。</translation>
        </message>
        <message>
            <source>The other hand won, so a new column begins.</source>
            <translation>另一方赢了，所以新开一列。</translation>
        </message>
        <message>
            <source>The streak goes on, and the cell below is free.</source>
            <translation>连胜继续，而下方一格是空的。</translation>
        </message>
        <message>
            <source>The streak goes on but cannot go down, so it turns right and keeps going right.</source>
            <translation>连胜继续但无法向下，所以向右拐，之后一直向右。</translation>
        </message>
        <message>
            <source>Red</source>
            <translation>红色</translation>
        </message>
        <message>
            <source>Blue</source>
            <translation>蓝色</translation>
        </message>
        <message>
            <source>No mark</source>
            <translation>没有标记</translation>
        </message>
        <message>
            <source>Ties make no mark on this road.</source>
            <translation>和局在这条路上不作标记。</translation>
        </message>
        <message>
            <source>There is no column to compare with yet.</source>
            <translation>暂时还没有可比较的列。</translation>
        </message>
        <message>
            <source>The next result is {hand}. {road}: what is the next mark?</source>
            <translation>下一局开{hand}。{road}的下一个标记是什么？</translation>
        </message>
        <message>
            <source>An ace is 1, tens and pictures are 0, and only the last digit of the sum counts.</source>
            <translation>A 算 1 点，10 和公仔牌算 0 点，总和只计个位数。</translation>
        </message>
        <message>
            <source>Two hands are dealt, called Player and Banker. Those are only names: you may back either, and the one nearer 9 wins. For this tour the cards are arranged, and the chips are not yours.</source>
            <translation>每局发两手牌，叫做闲和庄。这只是名称：押哪一边都可以，较接近 9 点的一方赢。导览中的牌是排好的，筹码也不是你的。</translation>
        </message>
        <message>
            <source>Click the blue area to put a chip on Player. It pays 1 to 1.</source>
            <translation>点击蓝色区域，在闲上放一枚筹码。赔率是 1 赔 1。</translation>
        </message>
        <message>
            <source>A two-card 8 or 9 is a natural, and ends the round at once. The bet that won is lit. In the long run, each {stake} on Player costs you {player}.</source>
            <translation>两张牌得 8 或 9 点叫例牌，这一局立即结束。赢的注区会亮起。长期来看，每押 {stake} 在闲上，你要付出 {player}。</translation>
        </message>
        <message>
            <source>Now click the red area to back Banker.</source>
            <translation>现在点击红色区域押庄。</translation>
        </message>
        <message>
            <source>Player had 5, and draws one card on 0 to 5. Nobody chooses: fixed rules decide every card. Player won, so your bet was taken.</source>
            <translation>闲是 5 点，0 至 5 点要补一张。没有人做选择：每张牌都由固定规则决定。闲赢了，所以你的注被收走。</translation>
        </message>
        <message>
            <source>Back Banker once more.</source>
            <translation>再押一次庄。</translation>
        </message>
        <message>
            <source>Banker wins slightly more often, so the house keeps {commission}% of its wins. It is still the cheapest bet: each {stake} costs you {banker}.</source>
            <translation>庄赢的次数略多，所以赌场从庄的赢款中抽 {commission}%。它仍是代价最低的注：每押 {stake}，你要付出 {banker}。</translation>
        </message>
        <message>
            <source>Back Banker, and watch the shoe.</source>
            <translation>押庄，并留意牌靴。</translation>
        </message>
        <message>
            <source>The totals are equal, so your Banker bet came back and Tie won. Tie pays well, but is rare: each {stake} on it costs you {tie}.</source>
            <translation>两边点数相同，所以你押庄的注退回，和赢了。和的赔率高，但很少出现：每押 {stake}，你要付出 {tie}。</translation>
        </message>
        <message>
            <source>Banker's first two cards were a pair, so this side bet won too. Side bets are dear: each {stake} on a pair costs you {banker_pair}.</source>
            <translation>庄的头两张牌是对子，所以这个边注也赢了。边注代价很高：每押 {stake} 在对子上，你要付出 {banker_pair}。</translation>
        </message>
        <message>
            <source>These are the roads: the shoe so far, with red for Banker, blue for Player and green for a tie. The big road starts a column for each streak. They record the past, and predict nothing.</source>
            <translation>这些是路纸：这一靴至今的结果，红为庄，蓝为闲，绿为和。大路每遇新的连胜就另起一列。它们只记录过去，不能预测。</translation>
        </message>
        <message>
            <source>The yellow cutting card came out, so one last hand is dealt. Back Player for it.</source>
            <translation>黄色的切牌卡出来了，所以再发最后一局。这局押闲吧。</translation>
        </message>
        <message>
            <source>That shoe is over. The dealer now shuffles, shows one card, and burns that many.</source>
            <translation>这一靴结束了。荷官现在洗牌，亮出一张，并按它的点数销牌。</translation>
        </message>
        <message>
            <source>A new shoe, and clean roads. That is the whole game: your only choice is your bet. Next, rehearse a real visit, from buying in to leaving.</source>
            <translation>新的一靴，路纸也清空了。整个游戏就是这样：你唯一的选择就是下什么注。接下来，从买码到离桌，演练一次真正的赌场之行。</translation>
        </message>
        <message>
            <source>There is no bet to make at this step</source>
            <translation>这一步不需要下注</translation>
        </message>
        <message>
            <source>For this step, put a chip on {bet}</source>
            <translation>这一步请把筹码押在“{bet}”</translation>
        </message>
        <message>
            <source>On the tour, bet {most} at most</source>
            <translation>导览中最多下注 {most}</translation>
        </message>
        <message>
            <source>under 1%</source>
            <translation>不到 1%</translation>
        </message>
        <message>
            <source>over 99%</source>
            <translation>超过 99%</translation>
        </message>
        <message>
            <source>{count} of {trips}</source>
            <translation>{trips} 趟中 {count} 趟</translation>
        </message>
        <message>
            <source>{share} lose some</source>
            <translation>{share} 输一部分</translation>
        </message>
        <message>
            <source>{share} lose</source>
            <translation>{share} 输</translation>
        </message>
        <message>
            <source>{share} break even</source>
            <translation>{share} 打平</translation>
        </message>
        <message>
            <source>{share} win</source>
            <translation>{share} 赢</translation>
        </message>
        <message>
            <source>Losers lose {amount} on average</source>
            <translation>输的平均输 {amount}</translation>
        </message>
        <message>
            <source>Winners win {amount} on average</source>
            <translation>赢的平均赢 {amount}</translation>
        </message>
        <message>
            <source>Player / Banker</source>
            <translation>闲 / 庄</translation>
        </message>
        <message>
            <source>Main</source>
            <translation>主注</translation>
        </message>
        <message>
            <source>Tie, side bets</source>
            <translation>和、边注</translation>
        </message>
        <message>
            <source>Side</source>
            <translation>边注</translation>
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
            <translation>显示</translation>
        </message>
        <message>
            <source>Game</source>
            <translation>游戏</translation>
        </message>
        <message>
            <source>Window</source>
            <translation>窗口</translation>
        </message>
        <message>
            <source>Help</source>
            <translation>帮助</translation>
        </message>
        <message>
            <source>Moving about</source>
            <translation>移动焦点</translation>
        </message>
        <message>
            <source>Tournament</source>
            <translation>比赛</translation>
        </message>
        <message>
            <source>Dealing</source>
            <translation>当荷官</translation>
        </message>
        <message>
            <source>History</source>
            <translation>历史</translation>
        </message>
        <message>
            <source>Scorecard</source>
            <translation>路纸记录</translation>
        </message>
        <message>
            <source>Choose a chip</source>
            <translation>选择筹码</translation>
        </message>
        <message>
            <source>Add it to Player, Banker or Tie</source>
            <translation>把它押在闲、庄或和</translation>
        </message>
        <message>
            <source>Take it back</source>
            <translation>把它取回</translation>
        </message>
        <message>
            <source>Enter the winner</source>
            <translation>输入赢家</translation>
        </message>
        <message>
            <source>Mark a Player or Banker pair</source>
            <translation>标记闲对或庄对</translation>
        </message>
        <message>
            <source>Note your usual bet there, or take it off</source>
            <translation>记下你在该处的常用注额，或取消</translation>
        </message>
        <message>
            <source>Take or pay that seat's Player or Banker bet</source>
            <translation>收走或赔付该座位的闲注或庄注</translation>
        </message>
        <message>
            <source>Take or pay its Tie or side bet</source>
            <translation>收走或赔付该座位的和注或边注</translation>
        </message>
        <message>
            <source>Bend a card, move the cut, or step along a road or a replay</source>
            <translation>掀牌、移动切牌位置，或在路纸和回放中逐步移动</translation>
        </message>
        <message>
            <source>Type an amount</source>
            <translation>输入金额</translation>
        </message>
        <message>
            <source>Deal</source>
            <translation>发牌</translation>
        </message>
        <message>
            <source>Deal, repeating the last bets if none are down; or finish the animation</source>
            <translation>发牌（未下注则重复上局投注）；或跳过动画</translation>
        </message>
        <message>
            <source>Free hand</source>
            <translation>飞牌</translation>
        </message>
        <message>
            <source>Rebet</source>
            <translation>重复下注</translation>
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
            <translation>撤销</translation>
        </message>
        <message>
            <source>Next seat</source>
            <translation>下一个座位</translation>
        </message>
        <message>
            <source>Previous seat</source>
            <translation>上一个座位</translation>
        </message>
        <message>
            <source>Shoe…</source>
            <translation>牌靴…</translation>
        </message>
        <message>
            <source>Skip ahead…</source>
            <translation>连续飞牌…</translation>
        </message>
        <message>
            <source>Skip to the end of the shoe</source>
            <translation>飞牌至本靴结束</translation>
        </message>
        <message>
            <source>Repeat bets…</source>
            <translation>连续下注…</translation>
        </message>
        <message>
            <source>New shoe</source>
            <translation>换新靴</translation>
        </message>
        <message>
            <source>Lobby</source>
            <translation>大厅</translation>
        </message>
        <message>
            <source>To the lobby, and back to the table</source>
            <translation>前往大厅，或回到赌桌</translation>
        </message>
        <message>
            <source>Back to the table</source>
            <translation>回到赌桌</translation>
        </message>
        <message>
            <source>Play</source>
            <translation>玩牌</translation>
        </message>
        <message>
            <source>Tournaments</source>
            <translation>比赛</translation>
        </message>
        <message>
            <source>Last-hand puzzles</source>
            <translation>残局练习</translation>
        </message>
        <message>
            <source>Review this table</source>
            <translation>复盘这一场</translation>
        </message>
        <message>
            <source>Learn</source>
            <translation>学习</translation>
        </message>
        <message>
            <source>Lab</source>
            <translation>实验室</translation>
        </message>
        <message>
            <source>Keep a scorecard…</source>
            <translation>记录路纸…</translation>
        </message>
        <message>
            <source>Your records</source>
            <translation>个人之最</translation>
        </message>
        <message>
            <source>Import shoes…</source>
            <translation>导入牌靴…</translation>
        </message>
        <message>
            <source>Take the tour</source>
            <translation>新手导览</translation>
        </message>
        <message>
            <source>A night out</source>
            <translation>赌场之夜</translation>
        </message>
        <message>
            <source>Go on with your evening</source>
            <translation>继续今晚的牌局</translation>
        </message>
        <message>
            <source>How the evening went</source>
            <translation>今晚的结果</translation>
        </message>
        <message>
            <source>Drills</source>
            <translation>练习题</translation>
        </message>
        <message>
            <source>Deal a shoe</source>
            <translation>当荷官发一靴</translation>
        </message>
        <message>
            <source>Audition</source>
            <translation>荷官考核</translation>
        </message>
        <message>
            <source>Progress</source>
            <translation>进度</translation>
        </message>
        <message>
            <source>Odds</source>
            <translation>概率</translation>
        </message>
        <message>
            <source>Third-card chart</source>
            <translation>补牌表</translation>
        </message>
        <message>
            <source>Count a side bet</source>
            <translation>边注算牌</translation>
        </message>
        <message>
            <source>Give the count</source>
            <translation>报出计数</translation>
        </message>
        <message>
            <source>Enlarge the roads</source>
            <translation>放大路纸</translation>
        </message>
        <message>
            <source>Roads in a window</source>
            <translation>在窗口中显示路纸</translation>
        </message>
        <message>
            <source>Mute</source>
            <translation>静音</translation>
        </message>
        <message>
            <source>Dealer's voice (English only)</source>
            <translation>荷官语音（仅英语）</translation>
        </message>
        <message>
            <source>Full screen</source>
            <translation>全屏</translation>
        </message>
        <message>
            <source>Squeeze</source>
            <translation>咪牌</translation>
        </message>
        <message>
            <source>Other card</source>
            <translation>另一张</translation>
        </message>
        <message>
            <source>Squeeze the other card</source>
            <translation>改咪另一张牌</translation>
        </message>
        <message>
            <source>Sideways</source>
            <translation>横过来</translation>
        </message>
        <message>
            <source>Turn the squeezed card sideways</source>
            <translation>把正在咪的牌横过来</translation>
        </message>
        <message>
            <source>Company</source>
            <translation>牌友</translation>
        </message>
        <message>
            <source>Computer players, on or off</source>
            <translation>开关电脑玩家</translation>
        </message>
        <message>
            <source>Seats…</source>
            <translation>座位…</translation>
        </message>
        <message>
            <source>Settings…</source>
            <translation>设置…</translation>
        </message>
        <message>
            <source>Restore a backup…</source>
            <translation>恢复备份…</translation>
        </message>
        <message>
            <source>Build a table…</source>
            <translation>自建赌桌…</translation>
        </message>
        <message>
            <source>Menu</source>
            <translation>菜单</translation>
        </message>
        <message>
            <source>Quit</source>
            <translation>退出</translation>
        </message>
        <message>
            <source>Minimise</source>
            <translation>最小化</translation>
        </message>
        <message>
            <source>Close</source>
            <translation>关闭</translation>
        </message>
        <message>
            <source>A card to take</source>
            <translation>随身卡</translation>
        </message>
        <message>
            <source>About Baccarat</source>
            <translation>关于百家乐</translation>
        </message>
        <message>
            <source>Reach a control</source>
            <translation>移到下一个控件</translation>
        </message>
        <message>
            <source>Press it</source>
            <translation>按下该控件</translation>
        </message>
        <message>
            <source>Go back, or give the keys back to the table</source>
            <translation>返回，或把按键交还给赌桌</translation>
        </message>
        <message>
            <source>Paste a record to import</source>
            <translation>粘贴要导入的记录</translation>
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
            <translation>教练</translation>
        </message>
        <message>
            <source>Use the coach's bet</source>
            <translation>采用教练的注码</translation>
        </message>
        <message>
            <source>Show the best bet</source>
            <translation>显示最佳下注</translation>
        </message>
        <message>
            <source>Tick a shoe</source>
            <translation>勾选一靴</translation>
        </message>
        <message>
            <source>Rename shoe…</source>
            <translation>重命名牌靴…</translation>
        </message>
        <message>
            <source>Banker 6</source>
            <translation>庄 6 点</translation>
        </message>
        <message>
            <source>Three-card 7</source>
            <translation>三张 7 点</translation>
        </message>
        <message>
            <source>Insert a hand</source>
            <translation>插入一局</translation>
        </message>
        <message>
            <source>Delete the hand</source>
            <translation>删除这一局</translation>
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
            <translation>空格键</translation>
        </message>
        <message>
            <source>Enter</source>
            <translation>回车</translation>
        </message>
        <message>
            <source>Winner</source>
            <translation>赢家</translation>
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
            <translation>{hand}的点数</translation>
        </message>
        <message>
            <source>As they are found</source>
            <translation>自动识别</translation>
        </message>
        <message>
            <source>As it is found</source>
            <translation>自动识别</translation>
        </message>
        <message>
            <source>Choose…</source>
            <translation>请选择…</translation>
        </message>
        <message>
            <source>Sheet or list</source>
            <translation>工作表或列表</translation>
        </message>
        <message>
            <source>Encoding</source>
            <translation>编码</translation>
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
            <translation>每一局的牌和你的投注都会保存。</translation>
        </message>
        <message>
            <source>Note down a real table's results as they come.</source>
            <translation>在真实的赌桌旁逐局记下结果。</translation>
        </message>
        <message>
            <source>From a text, a spreadsheet or the clipboard.</source>
            <translation>来自文本、电子表格或剪贴板。</translation>
        </message>
        <message>
            <source>Nothing for this seat and period</source>
            <translation>此座位在这段时间没有记录</translation>
        </message>
        <message>
            <source>Nothing here yet</source>
            <translation>暂无内容</translation>
        </message>
        <message>
            <source>Choose a round to see its bets and rules. Tick shoes to export them, or to study only those.</source>
            <translation>选择一局可查看下注和规则。勾选牌靴可导出，或只研究这些牌靴。</translation>
        </message>
        <message>
            <source>Imported</source>
            <translation>已导入</translation>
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
            <translation>这些及其他排列方式均可，支持文本、CSV、电子表格和 JSON。按“导入”之前不会保存任何内容。</translation>
        </message>
        <message>
            <source>Choose a file…</source>
            <translation>选择文件…</translation>
        </message>
        <message>
            <source>Paste</source>
            <translation>粘贴</translation>
        </message>
        <message>
            <source>Drop a file here</source>
            <translation>把文件拖到这里</translation>
        </message>
        <message>
            <source>Seat</source>
            <translation>座位</translation>
        </message>
        <message>
            <source>All time</source>
            <translation>全部时间</translation>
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
            <translation>时段</translation>
        </message>
        <message>
            <source>From</source>
            <translation>开始日期</translation>
        </message>
        <message>
            <source>To</source>
            <translation>结束日期</translation>
        </message>
        <message>
            <source>Currency</source>
            <translation>货币</translation>
        </message>
        <message>
            <source>{name} (left)</source>
            <translation>{name}（已离桌）</translation>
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
            <translation>已勾选</translation>
        </message>
        <message>
            <source>Rounds</source>
            <translation>牌局</translation>
        </message>
        <message>
            <source>Import shoes</source>
            <translation>导入牌靴</translation>
        </message>
        <message>
            <source>Preview</source>
            <translation>预览</translation>
        </message>
        <message>
            <source>The shoes will be drawn here, once the record can be read.</source>
            <translation>读懂记录后，这里会画出各靴的路纸。</translation>
        </message>
        <message>
            <source>Warnings</source>
            <translation>警告</translation>
        </message>
        <message>
            <source>Import</source>
            <translation>导入</translation>
        </message>
        <message>
            <source>Records</source>
            <translation>记录</translation>
        </message>
        <message>
            <source>Change how it is read</source>
            <translation>调整读取方式</translation>
        </message>
        <message>
            <source>Cancel</source>
            <translation>取消</translation>
        </message>
        <message>
            <source>Import one file at a time</source>
            <translation>每次只能导入一个文件</translation>
        </message>
        <message>
            <source>This file is not Unicode, and its results could not be read. Choose its encoding.</source>
            <translation>这个文件不是 Unicode，读不出其中的结果。请选择它的编码。</translation>
        </message>
        <message>
            <source>Shoes: {shoes}. Hands: {hands}. {counts}</source>
            <translation>共 {shoes} 靴，{hands} 局。{counts}</translation>
        </message>
        <message>
            <source>Sheets and lists not read: {names}</source>
            <translation>未读取的工作表和列表：{names}</translation>
        </message>
        <message>
            <source>Also import the {hands} already stored or repeated</source>
            <translation>已保存或重复的 {hands}也导入</translation>
        </message>
        <message>
            <source>Nothing new to import</source>
            <translation>没有新的牌局可导入</translation>
        </message>
        <message>
            <source>Import {hands}</source>
            <translation>导入 {hands}</translation>
        </message>
        <message>
            <source>Stopped. Nothing was imported.</source>
            <translation>已停止，没有导入任何内容。</translation>
        </message>
        <message>
            <source>Longest runs: {won} won, {lost} lost.</source>
            <translation>最多连赢 {won} 局，连输 {lost} 局。</translation>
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
            <translation>这些投注平均会输的金额。</translation>
        </message>
        <message>
            <source>What these bets earn on average.</source>
            <translation>这些投注平均会赢的金额。</translation>
        </message>
        <message>
            <source>With the same bets, luck stays within {amount} either way about 19 times in 20.</source>
            <translation>同样的下法，20 次中约有 19 次，运气带来的输赢不超过 {amount}。</translation>
        </message>
        <message>
            <source>Your result</source>
            <translation>你的输赢</translation>
        </message>
        <message>
            <source>The house edge's part</source>
            <translation>赌场优势的部分</translation>
        </message>
        <message>
            <source>Luck's part</source>
            <translation>运气的部分</translation>
        </message>
        <message>
            <source>Your result, round by round</source>
            <translation>逐局累计输赢</translation>
        </message>
        <message>
            <source>Rounds with a bet</source>
            <translation>有下注的局数</translation>
        </message>
        <message>
            <source>Placed</source>
            <translation>下注次数</translation>
        </message>
        <message>
            <source>Won</source>
            <translation>赢的次数</translation>
        </message>
        <message>
            <source>Staked</source>
            <translation>投注额</translation>
        </message>
        <message>
            <source>Result</source>
            <translation>输赢</translation>
        </message>
        <message>
            <source>Expected</source>
            <translation>期望值</translation>
        </message>
        <message>
            <source>Totals per bet</source>
            <translation>各投注合计</translation>
        </message>
        <message>
            <source>Bet</source>
            <translation>投注</translation>
        </message>
        <message>
            <source>Likely range</source>
            <translation>可能范围</translation>
        </message>
        <message>
            <source>Actual</source>
            <translation>实际</translation>
        </message>
        <message>
            <source>Each shoe will be kept here, to read, replay or test a system on.</source>
            <translation>每一靴都会保存在这里，可以看路、重播或测试投注法。</translation>
        </message>
        <message>
            <source>Once you have bet, this shows how much of your result was luck.</source>
            <translation>下过注之后，这里会显示你的输赢有多少来自运气。</translation>
        </message>
        <message>
            <source>This will set your shoes' winners and streaks beside what chance predicts.</source>
            <translation>这里会把各靴的胜方和连胜与理论值作比较。</translation>
        </message>
        <message>
            <source>Shoes and rounds</source>
            <translation>牌靴与牌局</translation>
        </message>
        <message>
            <source>Luck and edge</source>
            <translation>运气与优势</translation>
        </message>
        <message>
            <source>Statistics</source>
            <translation>统计</translation>
        </message>
        <message>
            <source>Pasted</source>
            <translation>粘贴的内容</translation>
        </message>
        <message>
            <source>No column divides the shoes</source>
            <translation>不按任何一列分靴</translation>
        </message>
        <message>
            <source>The column {name} says who won</source>
            <translation>{name} 这一列是赢家</translation>
        </message>
        <message>
            <source>The column {name} divides the shoes</source>
            <translation>按 {name} 这一列分靴</translation>
        </message>
        <message>
            <source>The column {name} holds Player's cards</source>
            <translation>{name} 这一列是闲家的牌</translation>
        </message>
        <message>
            <source>Another question follows</source>
            <translation>之后还有一个问题</translation>
        </message>
        <message>
            <source>Shoes: {shoes}. Hands: {hands}.</source>
            <translation>共 {shoes} 靴，{hands} 局。</translation>
        </message>
        <message>
            <source>Shoe {number} is shown.</source>
            <translation>图为第 {number} 靴。</translation>
        </message>
        <message>
            <source>Repeats {name} in this record</source>
            <translation>与本记录中的 {name} 重复</translation>
        </message>
        <message>
            <source>Already stored</source>
            <translation>已存在</translation>
        </message>
        <message>
            <source>{stored} already stored, {new} new</source>
            <translation>已保存 {stored} 局，新增 {new} 局</translation>
        </message>
        <message>
            <source>Choose this reading</source>
            <translation>选用这种读法</translation>
        </message>
        <message>
            <source>The file's cells</source>
            <translation>文件中的单元格</translation>
        </message>
        <message>
            <source>None yet. It will come from the shoes that you play.</source>
            <translation>还没有。玩过几靴牌就会有。</translation>
        </message>
        <message>
            <source>Reading…</source>
            <translation>正在读取…</translation>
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
            <translation>返回我的赌桌</translation>
        </message>
        <message>
            <source>Step with the arrow keys, or bet with practice money. Your seats are not touched.</source>
            <translation>用方向键逐局查看，或用练习筹码下注。你的座位不受影响。</translation>
        </message>
        <message>
            <source>Bet at the time: {bets}</source>
            <translation>当时的投注：{bets}</translation>
        </message>
        <message>
            <source>{hand} pair</source>
            <translation>{hand}对</translation>
        </message>
        <message>
            <source>Your bet on {hand}</source>
            <translation>你押{hand}的注额</translation>
        </message>
        <message>
            <source>Your bet</source>
            <translation>你的注额</translation>
        </message>
        <message>
            <source>Who won</source>
            <translation>胜方</translation>
        </message>
        <message>
            <source>Where (optional)</source>
            <translation>地点（可不填）</translation>
        </message>
        <message>
            <source>Name</source>
            <translation>名称</translation>
        </message>
        <message>
            <source>As each hand ends, press {player}, {banker} or {tie}.

The hands are listed here. Choose one to change it.</source>
            <translation>每局结束时，
闲按 {player}，庄按 {banker}，和按 {tie}。

各局会列在这里，选中即可修改。</translation>
        </message>
        <message>
            <source>Finish</source>
            <translation>结束</translation>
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
            <translation>记入第 {hand} 局</translation>
        </message>
        <message>
            <source>A scorecard holds {most} hands. Start another for the next shoe.</source>
            <translation>一张路纸最多记 {most} 局。下一靴请另开一张。</translation>
        </message>
        <message>
            <source>inserting hand {hand}</source>
            <translation>插入第 {hand} 局</translation>
        </message>
        <message>
            <source>deleting hand {hand}</source>
            <translation>删除第 {hand} 局</translation>
        </message>
        <message>
            <source>Hand {hand} has been deleted. Undo brings it back.</source>
            <translation>第 {hand} 局已删除。撤销可以找回。</translation>
        </message>
        <message>
            <source>Undone: {change}.</source>
            <translation>已撤销：{change}。</translation>
        </message>
        <message>
            <source>Redone: {change}.</source>
            <translation>已重做：{change}。</translation>
        </message>
        <message>
            <source>starting the next shoe</source>
            <translation>开始下一靴</translation>
        </message>
        <message>
            <source>Your result: {net}</source>
            <translation>你的输赢：{net}</translation>
        </message>
        <message>
            <source>Hands saved: {count}. Set any mark and your bet, then the winner. Bets are paid as at {table}.</source>
            <translation>已保存 {count} 局。先设好标记和注额，再输入胜方。按“{table}”的规则派彩。</translation>
        </message>
        <message>
            <source>You are changing hand {hand}.</source>
            <translation>正在修改第 {hand} 局。</translation>
        </message>
        <message>
            <source>Rounds as {format}</source>
            <translation>牌局导出为 {format}</translation>
        </message>
        <message>
            <source>Bets as CSV, a row for each</source>
            <translation>下注导出为 CSV，每注一行</translation>
        </message>
        <message>
            <source>This shoe's roads as PNG</source>
            <translation>本靴路纸（PNG）</translation>
        </message>
        <message>
            <source>Delete shoe…</source>
            <translation>删除牌靴…</translation>
        </message>
        <message>
            <source>Clear history…</source>
            <translation>清除历史…</translation>
        </message>
        <message>
            <source>Export…</source>
            <translation>导出…</translation>
        </message>
        <message>
            <source>Untick all</source>
            <translation>全部取消勾选</translation>
        </message>
        <message>
            <source>Continue scorecard</source>
            <translation>继续记录路纸</translation>
        </message>
        <message>
            <source>Import…</source>
            <translation>导入…</translation>
        </message>
        <message>
            <source>New scorecard</source>
            <translation>新建路纸</translation>
        </message>
        <message>
            <source>More…</source>
            <translation>更多…</translation>
        </message>
        <message>
            <source>Send to the lab</source>
            <translation>送到实验室</translation>
        </message>
        <message>
            <source>Replay</source>
            <translation>重播</translation>
        </message>
        <message>
            <source>Export ticked ({count})…</source>
            <translation>导出已勾选的（{count}）…</translation>
        </message>
        <message>
            <source>A name may have {most} characters at most</source>
            <translation>名称最多 {most} 个字符</translation>
        </message>
        <message>
            <source>Export rounds</source>
            <translation>导出牌局</translation>
        </message>
        <message>
            <source>Export the roads</source>
            <translation>导出路纸</translation>
        </message>
        <message>
            <source>Delete “{name}”? A backup is made first.</source>
            <translation>要删除“{name}”吗？会先建立备份。</translation>
        </message>
        <message>
            <source>Delete</source>
            <translation>删除</translation>
        </message>
        <message>
            <source>Clear every stored shoe and bet, imports and scorecards included? Balances and the shoe in play stay. A backup is made first.</source>
            <translation>要清除所有已保存的牌靴和投注（包括导入的记录和路纸记录）吗？余额和进行中的牌靴会保留。会先建立备份。</translation>
        </message>
        <message>
            <source>Clear history</source>
            <translation>清除历史</translation>
        </message>
        <message>
            <source>Seen</source>
            <translation>实际</translation>
        </message>
        <message>
            <source>By chance</source>
            <translation>理论</translation>
        </message>
        <message>
            <source>Outside the usual range: {count} of {figures} figures. Chance alone often puts one there.</source>
            <translation>{figures} 项数据中有 {count} 项超出常见范围。单凭偶然，也常会有一项如此。</translation>
        </message>
        <message>
            <source>These shoes look just as chance predicts.</source>
            <translation>这些牌靴与概率的预计相符。</translation>
        </message>
        <message>
            <source>Ticked shoes: {shoes}.</source>
            <translation>已勾选 {shoes} 靴。</translation>
        </message>
        <message>
            <source>Listed shoes: {shoes}.</source>
            <translation>列出 {shoes} 靴。</translation>
        </message>
        <message>
            <source>Hands: {hands}. Longest streak: {longest}.</source>
            <translation>共 {hands} 局。最长连胜 {longest} 局。</translation>
        </message>
        <message>
            <source>The white line is what chance predicts, and the pale band holds about 19 results in 20.</source>
            <translation>白线是按概率预计的值，浅色区间约涵盖 20 次结果中的 19 次。</translation>
        </message>
        <message>
            <source>Streaks, by their length</source>
            <translation>按长度统计的连胜</translation>
        </message>
        <message>
            <source>Your system</source>
            <translation>你的投注法</translation>
        </message>
        <message>
            <source>Stop when ahead by</source>
            <translation>止赢金额</translation>
        </message>
        <message>
            <source>Stop when behind by</source>
            <translation>止损金额</translation>
        </message>
        <message>
            <source>Stop {win} ahead or {loss} behind. At 0, play on.</source>
            <translation>赢 {win} 或输 {loss} 即停。填 0 则不停。</translation>
        </message>
        <message>
            <source>What to back</source>
            <translation>押什么</translation>
        </message>
        <message>
            <source>How much</source>
            <translation>押多少</translation>
        </message>
        <message>
            <source>When to stop</source>
            <translation>何时停</translation>
        </message>
        <message>
            <source>Another shoe</source>
            <translation>换一靴</translation>
        </message>
        <message>
            <source>Delete…</source>
            <translation>删除…</translation>
        </message>
        <message>
            <source>Save</source>
            <translation>保存</translation>
        </message>
        <message>
            <source>Export the system</source>
            <translation>导出投注法</translation>
        </message>
        <message>
            <source>Delete the system “{name}”? A backup is made first.</source>
            <translation>要删除投注法“{name}”吗？会先建立备份。</translation>
        </message>
        <message>
            <source>How many</source>
            <translation>局数</translation>
        </message>
        <message>
            <source>One bet</source>
            <translation>固定一种</translation>
        </message>
        <message>
            <source>Back {bet} on every hand.</source>
            <translation>每局都押 {bet}</translation>
        </message>
        <message>
            <source>Switch after losses</source>
            <translation>连输换边</translation>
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
            <translation>{way} 倒数第 {count} 局的赢家，1 即上一局。和局不计。</translation>
        </message>
        <message>
            <source>An earlier winner</source>
            <translation>先前的赢家</translation>
        </message>
        <message>
            <source>{way} a streak of {count} or more, and otherwise wait.</source>
            <translation>连开 {count} 局或以上就 {way} 否则不押。</translation>
        </message>
        <message>
            <source>A streak</source>
            <translation>长龙</translation>
        </message>
        <message>
            <source>A fixed order</source>
            <translation>固定顺序</translation>
        </message>
        <message>
            <source>Back {letters} in turn, starting again with each shoe.</source>
            <translation>按 {letters} 轮流押，每靴从头开始。</translation>
        </message>
        <message>
            <source>Patterns</source>
            <translation>排列</translation>
        </message>
        <message>
            <source>Answer {patterns}
The longest pattern that ends the shoe so far decides. With none, wait.</source>
            <translation>应对 {patterns}
以与本靴结尾相符的最长排列为准。都不相符则不押。</translation>
        </message>
        <message>
            <source>A derived road</source>
            <translation>下三路</translation>
        </message>
        <message>
            <source>red</source>
            <translation>红</translation>
        </message>
        <message>
            <source>blue</source>
            <translation>蓝</translation>
        </message>
        <message>
            <source>Colour</source>
            <translation>颜色</translation>
        </message>
        <message>
            <source>Back the hand whose win would mark the {road} {colour}</source>
            <translation>押开出后会使 {road} 记 {colour} 的一方</translation>
        </message>
        <message>
            <source>Tags</source>
            <translation>计数值</translation>
        </message>
        <message>
            <source>True count</source>
            <translation>真数</translation>
        </message>
        <message>
            <source>A card count</source>
            <translation>算牌</translation>
        </message>
        <message>
            <source>Back {bet} at a true count of {count} or more.
Count ace to nine, then ten, as {tags}</source>
            <translation>真数达到 {count} 时押 {bet}
A 至 9 和 10 依次计为 {tags}</translation>
        </message>
        <message>
            <source>Plan</source>
            <translation>注码法</translation>
        </message>
        <message>
            <source>A well-known plan</source>
            <translation>常见注码法</translation>
        </message>
        <message>
            <source>Stakes, in units</source>
            <translation>注码（单位数）</translation>
        </message>
        <message>
            <source>a win</source>
            <translation>赢</translation>
        </message>
        <message>
            <source>a loss</source>
            <translation>输</translation>
        </message>
        <message>
            <source>Move on after</source>
            <translation>何时进一级</translation>
        </message>
        <message>
            <source>start again</source>
            <translation>从头开始</translation>
        </message>
        <message>
            <source>stay</source>
            <translation>保持不变</translation>
        </message>
        <message>
            <source>go back one</source>
            <translation>退一级</translation>
        </message>
        <message>
            <source>go back two</source>
            <translation>退两级</translation>
        </message>
        <message>
            <source>At the end</source>
            <translation>到末级后</translation>
        </message>
        <message>
            <source>Stake {units} units; 0 is a bet on paper.
Move on after {on}, or else {back}. At the end, {end}</source>
            <translation>依次押 {units} 个单位；0 为虚押。
{on} 则进一级，否则 {back}；到末级后 {end}</translation>
        </message>
        <message>
            <source>A list of stakes</source>
            <translation>注码数列</translation>
        </message>
        <message>
            <source>After a win, go to step</source>
            <translation>赢后转到第几级</translation>
        </message>
        <message>
            <source>After a loss, go to step</source>
            <translation>输后转到第几级</translation>
        </message>
        <message>
            <source>Give each stake one step for a win and one for a loss</source>
            <translation>请为每个注码各给出赢后和输后转到的级</translation>
        </message>
        <message>
            <source>Stake {units} units, as steps 1, 2, 3…
From each, a win leads to step {wins} and a loss to {losses}</source>
            <translation>押 {units} 个单位，依次为第 1、2、3… 级
各级赢后转到 {wins} 输后转到 {losses}</translation>
        </message>
        <message>
            <source>Linked steps</source>
            <translation>自行连接各级</translation>
        </message>
        <message>
            <source>From the list {list} stake first plus last.
A win strikes both; a loss adds the stake to the end.</source>
            <translation>从数列 {list} 中取首尾之和下注。
赢则划去首尾；输则把注码添到末尾。</translation>
        </message>
        <message>
            <source>A percentage</source>
            <translation>按比例</translation>
        </message>
        <message>
            <source>Stake {share}% of the bankroll, and at least the table's minimum.</source>
            <translation>每次押本金的 {share}%，至少为赌桌最低注。</translation>
        </message>
        <message>
            <source>Run</source>
            <translation>运行</translation>
        </message>
        <message>
            <source>Verdicts</source>
            <translation>结论</translation>
        </message>
        <message>
            <source>Over time</source>
            <translation>走势</translation>
        </message>
        <message>
            <source>Figures</source>
            <translation>数据</translation>
        </message>
        <message>
            <source>Add a system…</source>
            <translation>添加投注法…</translation>
        </message>
        <message>
            <source>Export the results</source>
            <translation>导出结果</translation>
        </message>
        <message>
            <source>The summary as CSV</source>
            <translation>摘要（CSV）</translation>
        </message>
        <message>
            <source>The bankrolls over time as CSV</source>
            <translation>本金走势（CSV）</translation>
        </message>
        <message>
            <source>This view as PNG</source>
            <translation>当前画面（PNG）</translation>
        </message>
        <message>
            <source>Add a system to see how it does.</source>
            <translation>添加一个投注法，看看它的表现。</translation>
        </message>
        <message>
            <source>{name} made way: {most} are compared at once</source>
            <translation>{name}已让位：最多同时比较 {most} 个</translation>
        </message>
        <message>
            <source>Out of date: press Run. These results are from {run}</source>
            <translation>结果已过时：请按“运行”。这些结果来自 {run}</translation>
        </message>
        <message>
            <source>The true count never got that high.</source>
            <translation>真数从未达到这么高。</translation>
        </message>
        <message>
            <source>You would bet {share} of hands, and lose {units} units a shoe.</source>
            <translation>你会在 {share} 的牌局下注，每靴输 {units} 个单位。</translation>
        </message>
        <message>
            <source>You would bet {share} of hands and earn next to nothing: under one unit in 100 shoes.</source>
            <translation>你会在 {share} 的牌局下注，但几乎赚不到：100 靴还不到一个单位。</translation>
        </message>
        <message>
            <source>You would bet {share} of hands, and there are too few shoes to tell whether that wins.</source>
            <translation>你会在 {share} 的牌局下注，但靴数太少，看不出能否赢。</translation>
        </message>
        <message>
            <source>You would bet {share} of hands with an edge of {edge}, and earn {units} units a shoe. That takes about {shoes} shoes to outweigh ordinary luck.</source>
            <translation>你会在 {share} 的牌局下注，优势为 {edge}，每靴赚 {units} 个单位。大约要 {shoes} 靴才能盖过平常的运气起伏。</translation>
        </message>
        <message>
            <source>Derive from the exact odds</source>
            <translation>由精确概率推算</translation>
        </message>
        <message>
            <source>Published tags</source>
            <translation>已发表的计数值</translation>
        </message>
        <message>
            <source>Save as a system…</source>
            <translation>存为投注法…</translation>
        </message>
        <message>
            <source>From a true count of</source>
            <translation>起押真数</translation>
        </message>
        <message>
            <source>Cards cut off</source>
            <translation>切掉的牌数</translation>
        </message>
        <message>
            <source>Shoes to simulate</source>
            <translation>模拟靴数</translation>
        </message>
        <message>
            <source>The count</source>
            <translation>算牌方法</translation>
        </message>
        <message>
            <source>Units a shoe, by the count</source>
            <translation>每靴盈利单位，按真数</translation>
        </message>
        <message>
            <source>Units a shoe, by the cut</source>
            <translation>每靴盈利单位，按切牌</translation>
        </message>
        <message>
            <source>Dealing…</source>
            <translation>正在发牌…</translation>
        </message>
        <message>
            <source>No card's value matters more than another's to this bet, so no such count can beat it.</source>
            <translation>各种点数对这种注的影响都一样，所以这类算牌赢不了它。</translation>
        </message>
        <message>
            <source>From {shoes} shoes; the simulation's 95% interval is {range} units. The tags follow the cards' exact effects to {share}.</source>
            <translation>根据 {shoes} 靴；模拟的 95% 区间为 {range} 个单位。计数值与各牌精确影响的吻合度为 {share}。</translation>
        </message>
        <message>
            <source>{bet} count</source>
            <translation>{bet}算牌</translation>
        </message>
        <message>
            <source>The simulation's error</source>
            <translation>模拟误差</translation>
        </message>
        <message>
            <source>Your choice</source>
            <translation>你的选择</translation>
        </message>
        <message>
            <source>Show 95% intervals</source>
            <translation>显示 95% 区间</translation>
        </message>
        <message>
            <source>An interval is the simulation's own error. It is not the range of one evening's results.</source>
            <translation>区间只是模拟本身的误差，并不是一晚输赢的范围。</translation>
        </message>
        <message>
            <source>Loss per dollar in this run</source>
            <translation>本次运行每元投注的损失</translation>
        </message>
        <message>
            <source>Share of the money bet that this run lost</source>
            <translation>本次运行输掉的投注比例</translation>
        </message>
        <message>
            <source>Average result in this run</source>
            <translation>本次运行的平均输赢</translation>
        </message>
        <message>
            <source>The same in units</source>
            <translation>折合单位数</translation>
        </message>
        <message>
            <source>Average result in the long run</source>
            <translation>长期平均输赢</translation>
        </message>
        <message>
            <source>Leaves ahead</source>
            <translation>赢钱离场</translation>
        </message>
        <message>
            <source>Average win, when ahead</source>
            <translation>赢钱时平均赢</translation>
        </message>
        <message>
            <source>Average loss, when behind</source>
            <translation>输钱时平均输</translation>
        </message>
        <message>
            <source>Goes broke</source>
            <translation>输光</translation>
        </message>
        <message>
            <source>House edge off a fresh shoe</source>
            <translation>新牌靴的赌场优势</translation>
        </message>
        <message>
            <source>Bets placed in a trip</source>
            <translation>每趟下注次数</translation>
        </message>
        <message>
            <source>Strike rate, pushes aside</source>
            <translation>命中率（不计退注）</translation>
        </message>
        <message>
            <source>Wagered in a trip</source>
            <translation>每趟总投注</translation>
        </message>
        <message>
            <source>Longest losing run (median)</source>
            <translation>最长连输（中位数）</translation>
        </message>
        <message>
            <source>Longest losing run seen</source>
            <translation>出现过的最长连输</translation>
        </message>
        <message>
            <source>Largest stake (median)</source>
            <translation>最大注额（中位数）</translation>
        </message>
        <message>
            <source>Largest stake seen</source>
            <translation>出现过的最大注额</translation>
        </message>
        <message>
            <source>Trips cut by the maximum</source>
            <translation>受最高注限制的行程</translation>
        </message>
        <message>
            <source>Deepest fall (median)</source>
            <translation>最大回落（中位数）</translation>
        </message>
        <message>
            <source>Worst trip</source>
            <translation>最差的一趟</translation>
        </message>
        <message>
            <source>Bankroll over the trip</source>
            <translation>行程中的本金变化</translation>
        </message>
        <message>
            <source>9 trips in 10</source>
            <translation>九成行程</translation>
        </message>
        <message>
            <source>Half of trips</source>
            <translation>半数行程</translation>
        </message>
        <message>
            <source>Median</source>
            <translation>中位数</translation>
        </message>
        <message>
            <source>Average</source>
            <translation>平均</translation>
        </message>
        <message>
            <source>Nine trips in ten end between {low} and {high}.</source>
            <translation>十趟中有九趟的输赢在 {low} 至 {high} 之间。</translation>
        </message>
        <message>
            <source>{share} go broke</source>
            <translation>{share} 输光</translation>
        </message>
        <message>
            <source>My system</source>
            <translation>我的投注法</translation>
        </message>
        <message>
            <source>To the comparison</source>
            <translation>返回比较</translation>
        </message>
        <message>
            <source>Build your own…</source>
            <translation>自建投注法…</translation>
        </message>
        <message>
            <source>Import a system…</source>
            <translation>导入投注法…</translation>
        </message>
        <message>
            <source>Choose a system to compare it, up to {most} at once. The bars are its stakes over one shoe.</source>
            <translation>选择要比较的投注法，最多同时 {most} 个。柱形是它在一靴中的注码。</translation>
        </message>
        <message>
            <source>Your own</source>
            <translation>你自己的</translation>
        </message>
        <message>
            <source>Counting cards</source>
            <translation>算牌类</translation>
        </message>
        <message>
            <source>Copy…</source>
            <translation>复制…</translation>
        </message>
        <message>
            <source>Change…</source>
            <translation>修改…</translation>
        </message>
        <message>
            <source>Import a system</source>
            <translation>导入投注法</translation>
        </message>
        <message>
            <source>Rehearse a trip</source>
            <translation>行程预演</translation>
        </message>
        <message>
            <source>Compare systems</source>
            <translation>比较投注法</translation>
        </message>
        <message>
            <source>Count cards</source>
            <translation>算牌分析</translation>
        </message>
        <message>
            <source>At your table: {table}</source>
            <translation>你的赌桌：{table}</translation>
        </message>
        <message>
            <source>None of the simulated trips.</source>
            <translation>模拟中一趟也没有。</translation>
        </message>
        <message>
            <source>About one trip in {count}.</source>
            <translation>约每 {count} 趟有一趟。</translation>
        </message>
        <message>
            <source>About {count} trips in 10.</source>
            <translation>十趟中约有 {count} 趟。</translation>
        </message>
        <message>
            <source>Nearly every trip.</source>
            <translation>几乎每一趟。</translation>
        </message>
        <message>
            <source>Expected result</source>
            <translation>预期输赢</translation>
        </message>
        <message>
            <source>Chance of going broke</source>
            <translation>输光的概率</translation>
        </message>
        <message>
            <source>Chance of leaving ahead</source>
            <translation>赢钱离场的概率</translation>
        </message>
        <message>
            <source>How the trips ended</source>
            <translation>各趟行程的结果</translation>
        </message>
        <message>
            <source>Bankroll</source>
            <translation>本金</translation>
        </message>
        <message>
            <source>Stake</source>
            <translation>注额</translation>
        </message>
        <message>
            <source>Hours</source>
            <translation>玩几小时</translation>
        </message>
        <message>
            <source>Hands an hour</source>
            <translation>每小时局数</translation>
        </message>
        <message>
            <source>The stake is more than the bankroll</source>
            <translation>注码超过了本金</translation>
        </message>
        <message>
            <source>An average. One trip will be far from it.</source>
            <translation>这是平均数，单独一趟会相差很远。</translation>
        </message>
        <message>
            <source>You bet {stake} on {bet} for up to {rounds} rounds, at a house edge of {edge}.</source>
            <translation>你每局押{bet} {stake}，最多 {rounds} 局，赌场优势为 {edge}。</translation>
        </message>
        <message>
            <source>From {trips} simulated trips. Each dot is 1% of them. The chances are good to about ±{error}.</source>
            <translation>根据 {trips} 趟模拟，每个圆点代表其中的 1%。概率的误差约为 ±{error}。</translation>
        </message>
        <message>
            <source>won</source>
            <translation>赢</translation>
        </message>
        <message>
            <source>lost</source>
            <translation>输</translation>
        </message>
        <message>
            <source>push</source>
            <translation>退注</translation>
        </message>
        <message>
            <source>Above each hand's winner: the side backed, and the stake in units.</source>
            <translation>每局赢家上方：所押的一方和注码（单位数）。</translation>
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
            <translation>在这里发过的牌靴</translation>
        </message>
        <message>
            <source>Imports and scorecards</source>
            <translation>导入的记录和路纸记录</translation>
        </message>
        <message>
            <source>Unit</source>
            <translation>单位注额</translation>
        </message>
        <message>
            <source>Cards</source>
            <translation>牌</translation>
        </message>
        <message>
            <source>Rounds a trip</source>
            <translation>每趟局数</translation>
        </message>
        <message>
            <source>Trips</source>
            <translation>趟数</translation>
        </message>
        <message>
            <source>Seed</source>
            <translation>随机种子</translation>
        </message>
        <message>
            <source>Shoes chosen in History: {count}</source>
            <translation>在历史中选定的 {count} 靴</translation>
        </message>
        <message>
            <source>Another system has that name</source>
            <translation>已有投注法使用这个名称</translation>
        </message>
        <message>
            <source>That shoe may have changed since these results. Press Run again.</source>
            <translation>得出这些结果之后，那靴牌可能已经改动。请重新运行。</translation>
        </message>
        <message>
            <source>There are no such shoes yet</source>
            <translation>还没有这类牌靴</translation>
        </message>
        <message>
            <source>The stored shoes lack the cards needed to settle these bets</source>
            <translation>已保存的牌靴缺少结算这些投注所需的牌面</translation>
        </message>
        <message>
            <source>Tag for {rank}</source>
            <translation>{rank} 的计数值</translation>
        </message>
        <message>
            <source>new shoe</source>
            <translation>新一靴</translation>
        </message>
        <message>
            <source>cut from {amount}</source>
            <translation>原应下 {amount}</translation>
        </message>
        <message>
            <source>waits</source>
            <translation>观望</translation>
        </message>
        <message>
            <source>on paper</source>
            <translation>虚押</translation>
        </message>
        <message>
            <source>One trip</source>
            <translation>单趟行程</translation>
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
            <translation>靴数太少，无法判断</translation>
        </message>
        <message>
            <source>Nothing leads to step {step}, so it is never played.</source>
            <translation>没有任何一级会转到第 {step} 级，所以它永远用不上。</translation>
        </message>
        <message>
            <source>Your table has no {bet}, so the usual pay is used.</source>
            <translation>你的赌桌没有{bet}，因此按常见赔率计算。</translation>
        </message>
        <message>
            <source>It bets about {wagered} a trip. There are too few shoes to tell whether it wins.</source>
            <translation>每趟约投注 {wagered}。靴数太少，还看不出能不能赢。</translation>
        </message>
        <message>
            <source>In the long run it bets about {wagered} a trip and wins about {amount}.</source>
            <translation>长期来看，每趟约投注 {wagered}，约赢 {amount}。</translation>
        </message>
        <message>
            <source>In the long run it bets about {wagered} a trip and loses about {amount}.</source>
            <translation>长期来看，每趟约投注 {wagered}，约输 {amount}。</translation>
        </message>
        <message>
            <source>That is {each} for every {hundred} that it bets.</source>
            <translation>折合每 {hundred} 投注 {each}。</translation>
        </message>
        <message>
            <source>That is {each} for every {hundred} that it bets, the same as flat bets on {bets}.</source>
            <translation>折合每 {hundred} 投注 {each}，与平注押{bets}完全一样。</translation>
        </message>
        <message>
            <source>That is {each} for every {hundred} that it bets, the same as flat bets on its mix of {bets}.</source>
            <translation>折合每 {hundred} 投注 {each}，与按同样比例平注押{bets}完全一样。</translation>
        </message>
        <message>
            <source> and </source>
            <translation>、</translation>
        </message>
        <message>
            <source>It won {amount} from bets of {wagered}.</source>
            <translation>共投注 {wagered}，赢了 {amount}。</translation>
        </message>
        <message>
            <source>It lost {amount} from bets of {wagered}.</source>
            <translation>共投注 {wagered}，输了 {amount}。</translation>
        </message>
        <message>
            <source>It broke even on bets of {wagered}.</source>
            <translation>共投注 {wagered}，不输不赢。</translation>
        </message>
        <message>
            <source>That is too few shoes to judge by. Luck alone gives as good a result {share} of the time.</source>
            <translation>靴数太少，不足为凭。单靠运气，也有 {share} 的机会得到这么好的结果。</translation>
        </message>
        <message>
            <source>Luck alone gives as good a result {share} of the time.</source>
            <translation>单靠运气，也有 {share} 的机会得到这么好的结果。</translation>
        </message>
        <message>
            <source>It ended ahead in {ahead} trips, which are too few to judge by.</source>
            <translation>赢钱离场的趟数为 {ahead}，趟数太少，不足为凭。</translation>
        </message>
        <message>
            <source>It ends ahead in {ahead} of trips.</source>
            <translation>有 {ahead} 的趟数赢钱离场。</translation>
        </message>
        <message>
            <source>{ahead} of trips win about {win} and {behind} lose about {loss}, with {broke} going broke.</source>
            <translation>{ahead} 的趟数约赢 {win}，{behind} 约输 {loss}，有 {broke} 输光。</translation>
        </message>
        <message>
            <source>{ahead} of trips win about {win} and {behind} lose about {loss}.</source>
            <translation>{ahead} 的趟数约赢 {win}，{behind} 约输 {loss}。</translation>
        </message>
        <message>
            <source>It never found a hand to bet on.</source>
            <translation>它始终没有等到可押的一局。</translation>
        </message>
        <message>
            <source>No stored shoe suits it: it needs every card, and a count needs one shoe at a time.</source>
            <translation>没有适合它的已存牌靴：它需要每一张牌，算牌还要求记录不超过一靴。</translation>
        </message>
        <message>
            <source>Not run yet.</source>
            <translation>尚未运行。</translation>
        </message>
        <message>
            <source>Shoes left out, as {names} cannot play them: {count}</source>
            <translation>因{names}无法使用而略去的牌靴：{count}</translation>
        </message>
        <message>
            <source>{unit} units from {bankroll}</source>
            <translation>单位 {unit}，本金 {bankroll}</translation>
        </message>
        <message>
            <source>Stored shoes, each one trip: {trips}</source>
            <translation>已存牌靴，每靴一趟：{trips}</translation>
        </message>
        <message>
            <source>{trips} trips of {rounds} rounds, seed {seed}</source>
            <translation>{trips} 趟，每趟 {rounds} 局，种子 {seed}</translation>
        </message>
        <message>
            <source>No system that ignores the cards changes the house edge. It changes only how results spread.</source>
            <translation>任何不看牌的投注法都改变不了赌场优势，只会改变输赢的分布。</translation>
        </message>
        <message>
            <source>It went broke.</source>
            <translation>它输光了。</translation>
        </message>
        <message>
            <source>It reached its stop.</source>
            <translation>它到了停手点。</translation>
        </message>
        <message>
            <source>Hands: {hands}. Bets: {bets}, of which {won} won. Largest stake: {stake}. Result: {net}.</source>
            <translation>共 {hands} 局，下注 {bets} 次，赢 {won} 次。最大注码：{stake}。输赢：{net}。</translation>
        </message>
        <message>
            <source>The pass mark is {share} right at {count} hands an hour.</source>
            <translation>及格线是正确率 {share}，每小时 {count} 局。</translation>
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
            <translation>及格区</translation>
        </message>
        <message>
            <source>Each audition that you finish is marked here.</source>
            <translation>每次完成的考核都会标在这里。</translation>
        </message>
        <message>
            <source>{count} hands for {bettors} bettors, with stakes of up to {most}, against the clock.</source>
            <translation>为 {bettors} 位客人发 {count} 局，注额最高 {most}，计时进行。</translation>
        </message>
        <message>
            <source>Nobody corrects you. Each mistake is shown at the end, and comes up again in the drills.</source>
            <translation>没有人纠正你。每个错误会在最后列出，并在练习题中再次出现。</translation>
        </message>
        <message>
            <source>Casinos set their own.</source>
            <translation>各赌场自有标准。</translation>
        </message>
        <message>
            <source>Your auditions</source>
            <translation>你的考核</translation>
        </message>
        <message>
            <source>Earlier</source>
            <translation>较早</translation>
        </message>
        <message>
            <source>Latest</source>
            <translation>最新</translation>
        </message>
        <message>
            <source>{count} hands an hour</source>
            <translation>每小时 {count} 局</translation>
        </message>
        <message>
            <source>Take the dealer's place</source>
            <translation>站到荷官的位置</translation>
        </message>
        <message>
            <source>Mark each commission, and collect it after the last hand.</source>
            <translation>记下每笔佣金，在最后一局之后收取。</translation>
        </message>
        <message>
            <source>Burn, then call each total, each draw and the winner. Nothing is lit for you.</source>
            <translation>销牌，然后报出每个点数、每次补牌和胜方。不会有任何提示。</translation>
        </message>
        <message>
            <source>Take the losers, then pay the winners, seat by seat from your right.</source>
            <translation>从你的右手边起逐座处理，先收输注，再赔赢注。</translation>
        </message>
        <message>
            <source>Click a bet, or press its seat's number: {key} for seat 1's side bet.</source>
            <translation>点击一注，或按它的座号；{key} 是 1 号座的边注。</translation>
        </message>
        <message>
            <source>Bettors</source>
            <translation>客人数</translation>
        </message>
        <message>
            <source>Stakes</source>
            <translation>注额</translation>
        </message>
        <message>
            <source>A whole shoe</source>
            <translation>一整靴</translation>
        </message>
        <message>
            <source>Marked in a box</source>
            <translation>记在佣金格里</translation>
        </message>
        <message>
            <source>Taken from each win</source>
            <translation>每次赢时扣除</translation>
        </message>
        <message>
            <source>Player draws on {drawing}, and stands on {standing}.</source>
            <translation>闲在 {drawing} 点补牌，在 {standing} 点不补。</translation>
        </message>
        <message>
            <source>Bets at this table</source>
            <translation>本桌的投注</translation>
        </message>
        <message>
            <source>Pay</source>
            <translation>赔付</translation>
        </message>
        <message>
            <source>House edge</source>
            <translation>赌场优势</translation>
        </message>
        <message>
            <source>The house edge is the share of each stake that the house keeps in the long run.</source>
            <translation>赌场优势是长远来说，赌场从每笔投注中赚取的比例。</translation>
        </message>
        <message>
            <source>No betting system or pattern changes the house edge.</source>
            <translation>任何投注系统或牌路都改变不了赌场优势。</translation>
        </message>
        <message>
            <source>Banker draws where there is a dot. Its total is on the left, and Player's third card along the top.</source>
            <translation>有圆点处庄要补牌。左侧是庄的点数，上方是闲的第三张牌。</translation>
        </message>
        <message>
            <source>Drawing tables</source>
            <translation>补牌规则</translation>
        </message>
        <message>
            <source>None</source>
            <translation>无</translation>
        </message>
        <message>
            <source>Baccarat</source>
            <translation>百家乐 Baccarat</translation>
        </message>
        <message>
            <source>Print…</source>
            <translation>打印…</translation>
        </message>
        <message>
            <source>Save as PDF…</source>
            <translation>另存为 PDF…</translation>
        </message>
        <message>
            <source>The card could not be printed. It can be saved as a PDF instead.</source>
            <translation>无法打印随身卡。可以改为另存为 PDF。</translation>
        </message>
        <message>
            <source>No printer is set up on this computer. You can save the card as a PDF instead.</source>
            <translation>这台电脑没有设置打印机。你可以把随身卡另存为 PDF。</translation>
        </message>
        <message>
            <source>The cutting card is out.</source>
            <translation>切牌卡已经出来。</translation>
        </message>
        <message>
            <source>Hand {hand}</source>
            <translation>第 {hand} 局</translation>
        </message>
        <message>
            <source>Mistakes: {count}</source>
            <translation>出错：{count} 次</translation>
        </message>
        <message>
            <source>Amount</source>
            <translation>金额</translation>
        </message>
        <message>
            <source>Right: {answer}.</source>
            <translation>答对了：{answer}。</translation>
        </message>
        <message>
            <source>Click the felt or press {key} to hurry.</source>
            <translation>点击桌面或按{key}可加快。</translation>
        </message>
        <message>
            <source>Your chips</source>
            <translation>你摆的筹码</translation>
        </message>
        <message>
            <source>Go on</source>
            <translation>继续</translation>
        </message>
        <message>
            <source>{amount} chip</source>
            <translation>{amount} 筹码</translation>
        </message>
        <message>
            <source>Answer</source>
            <translation>回答</translation>
        </message>
        <message>
            <source>Type an amount such as 33.25</source>
            <translation>请输入金额，例如 33.25</translation>
        </message>
        <message>
            <source>{seconds} s left</source>
            <translation>剩余 {seconds} 秒</translation>
        </message>
        <message>
            <source>Time is up. Your best in a minute is {count}.</source>
            <translation>时间到。你一分钟的最好成绩是 {count} 题。</translation>
        </message>
        <message>
            <source>Time is up, and that is your best yet.</source>
            <translation>时间到，这是你至今最好的成绩。</translation>
        </message>
        <message>
            <source>One-minute test</source>
            <translation>一分钟测验</translation>
        </message>
        <message>
            <source>Two hands are dealt, and you bet on which will be nearer 9, or on a tie.</source>
            <translation>每局发两手牌，你押哪一手较接近 9 点，或者押和。</translation>
        </message>
        <message>
            <source>Player and Banker are only the names of the hands. You are neither, and you may back either.</source>
            <translation>“闲”和“庄”只是两手牌的名称。你不是其中任何一方，两方都可以押。</translation>
        </message>
        <message>
            <source>Nobody chooses whether to draw. Fixed rules decide every card, so there is no skill in playing a hand.</source>
            <translation>补不补牌不由人选择。每张牌都由固定规则决定，所以打牌没有技巧可言。</translation>
        </message>
        <message>
            <source>The money here is play money. It cannot be bought, won or cashed.</source>
            <translation>这里的钱只是游戏币，不能购买，不能赢取真钱，也不能兑现。</translation>
        </message>
        <message>
            <source>Betting closes, and four cards are dealt: Player, Banker, Player, Banker.</source>
            <translation>停止下注后发四张牌，顺序是：闲、庄、闲、庄。</translation>
        </message>
        <message>
            <source>Otherwise Player may draw one card, and then Banker may, by the drawing tables.</source>
            <translation>否则按补牌规则，闲家可能补一张牌，然后庄家可能补一张。</translation>
        </message>
        <message>
            <source>The higher total wins. Losing bets are taken, then winners are paid. On a tie, Player and Banker bets push.</source>
            <translation>点数较大的一方赢。先收输注，再赔赢注。和局时，庄、闲投注退回。</translation>
        </message>
        <message>
            <source>After each shuffle one card is shown, and that many are burned face down; a ten or picture burns ten.</source>
            <translation>每次洗牌后翻开一张牌，按其点数销牌，牌面朝下；10 或公仔牌销十张。</translation>
        </message>
        <message>
            <source>The cutting card has {count} cards behind it. When it appears, that round is finished and one more is dealt.</source>
            <translation>切牌卡后面留有 {count} 张牌。它出现时，完成该局后再发最后一局。</translation>
        </message>
        <message>
            <source>draws</source>
            <translation>补牌</translation>
        </message>
        <message>
            <source>stands</source>
            <translation>不补牌</translation>
        </message>
        <message>
            <source>If Player drew, Banker goes by the value of that third card, not by Player's total.</source>
            <translation>如果闲家补了牌，庄家看的是那第三张牌的点数，而不是闲家的总点数。</translation>
        </message>
        <message>
            <source>If Player stood</source>
            <translation>闲家不补牌时</translation>
        </message>
        <message>
            <source>Draws against</source>
            <translation>闲家补这些牌时须补</translation>
        </message>
        <message>
            <source>At this table {stake} on Banker wins {won}, and a bet on Player loses.</source>
            <translation>在本桌，押庄 {stake} 赢 {won}，押闲则输。</translation>
        </message>
        <message>
            <source>Wins when</source>
            <translation>胜出条件</translation>
        </message>
        <message>
            <source>Limits</source>
            <translation>限红</translation>
        </message>
        <message>
            <source>Chance</source>
            <translation>概率</translation>
        </message>
        <message>
            <source>Tables differ in how Banker and Tie are paid, and in their side bets. Settings can rebuild any of them.</source>
            <translation>各赌桌的区别在于庄与和的赔率，以及所设的边注。这些都可以在“设置”中调出。</translation>
        </message>
        <message>
            <source>Table</source>
            <translation>赌桌</translation>
        </message>
        <message>
            <source>Side bets</source>
            <translation>边注</translation>
        </message>
        <message>
            <source>Known in casinos as</source>
            <translation>赌场里也叫</translation>
        </message>
        <message>
            <source>Roads record the past and predict nothing. The cards have no memory of streaks or patterns.</source>
            <translation>路纸只记录过去，不能预测未来。牌不会记得长龙或牌路。</translation>
        </message>
        <message>
            <source>Each picture here is of the same {count} hands.</source>
            <translation>这里的每幅图都是同样的 {count} 局。</translation>
        </message>
        <message>
            <source>A red dot marks a Banker pair, a blue dot a Player pair.</source>
            <translation>红点表示庄对，蓝点表示闲对。</translation>
        </message>
        <message>
            <source>A star marks a hand that paid one of this table's long shots.</source>
            <translation>星号表示这一局开出了本桌的某个高赔率边注。</translation>
        </message>
        <message>
            <source>A streak that runs out of room turns right, as a tail.</source>
            <translation>连胜到底后向右拐，形成龙尾。</translation>
        </message>
        <message>
            <source>On the next three, red means that the big road repeated itself, and blue that it did not. They do not mean Banker and Player.</source>
            <translation>在下面三种路中，红表示大路重复了先前的形状，蓝表示没有。它们不代表庄和闲。</translation>
        </message>
        <message>
            <source>Red or blue</source>
            <translation>红还是蓝</translation>
        </message>
        <message>
            <source>The third column is as long as the second, so that is a repeat: red.</source>
            <translation>第三列与第二列一样长，算作重复：红。</translation>
        </message>
        <message>
            <source>The fourth stops short of the third: blue.</source>
            <translation>第四列比第三列短：蓝。</translation>
        </message>
        <message>
            <source>Point at any mark to see its hand. “B?” and “P?” preview the marks that each winner would add.</source>
            <translation>指向任何标记可查看该局。“庄问”和“闲问”是问路，显示该方胜出时会加上的标记。</translation>
        </message>
        <message>
            <source>With the mouse, click a spot or drag a chip to it; right-click takes one back. A stack can be dragged to another spot.</source>
            <translation>用鼠标时，点击投注区或把筹码拖过去；右键取回一枚。整叠筹码可以拖到另一个投注区。</translation>
        </message>
        <message>
            <source>The hand that is dealt second and draws last. It is not the house.</source>
            <translation>后发牌、最后补牌的一方。它不是赌场。</translation>
        </message>
        <message>
            <source>The hand that is dealt first. It is not you.</source>
            <translation>先发牌的一方。它不是你。</translation>
        </message>
        <message>
            <source>Point count</source>
            <translation>点数</translation>
        </message>
        <message>
            <source>A hand's total: the last digit of the sum of its cards.</source>
            <translation>一手牌的点数：各张牌总和的个位数。</translation>
        </message>
        <message>
            <source>An 8 or 9 on the first two cards.</source>
            <translation>头两张牌合计 8 点或 9 点，又称天牌。</translation>
        </message>
        <message>
            <source>Third card</source>
            <translation>第三张牌</translation>
        </message>
        <message>
            <source>The one further card that a hand may draw.</source>
            <translation>一手牌最多可以再补的那一张牌。</translation>
        </message>
        <message>
            <source>The totals are equal.</source>
            <translation>双方点数相同。</translation>
        </message>
        <message>
            <source>A bet that neither wins nor loses, and is returned.</source>
            <translation>投注不输不赢，原数退回。</translation>
        </message>
        <message>
            <source>The share of a Banker win that the house keeps at some tables.</source>
            <translation>部分赌桌在庄赢时由赌场抽取的份额，俗称抽水。</translation>
        </message>
        <message>
            <source>The box of shuffled decks, and all the rounds dealt from it.</source>
            <translation>盛放洗好的牌的盒子，也指从中发出的所有牌局。</translation>
        </message>
        <message>
            <source>A plain card near the back of the shoe, which signals the last hand.</source>
            <translation>插在牌靴尾部的一张纯色卡，预告最后一局。</translation>
        </message>
        <message>
            <source>Burn</source>
            <translation>销牌</translation>
        </message>
        <message>
            <source>To discard cards unseen at the start of a shoe.</source>
            <translation>在一靴开始时，不看牌面弃掉若干张牌。</translation>
        </message>
        <message>
            <source>To bend a face-down card slowly into view. It changes nothing but the suspense.</source>
            <translation>把盖着的牌慢慢掀开来看。除了增添悬念，不会改变任何结果。</translation>
        </message>
        <message>
            <source>The game</source>
            <translation>游戏简介</translation>
        </message>
        <message>
            <source>Card values</source>
            <translation>牌的点数</translation>
        </message>
        <message>
            <source>A round</source>
            <translation>一局的流程</translation>
        </message>
        <message>
            <source>An example</source>
            <translation>示例</translation>
        </message>
        <message>
            <source>Variations</source>
            <translation>不同玩法</translation>
        </message>
        <message>
            <source>The roads</source>
            <translation>路纸</translation>
        </message>
        <message>
            <source>Keys</source>
            <translation>快捷键</translation>
        </message>
        <message>
            <source>Glossary</source>
            <translation>术语表</translation>
        </message>
        <message>
            <source>Topics</source>
            <translation>主题</translation>
        </message>
        <message>
            <source>{share} reach the loss limit</source>
            <translation>{share} 输到止损额</translation>
        </message>
        <message>
            <source>Nine evenings in ten end between {low} and {high}.</source>
            <translation>十个晚上有九个的结果在 {low} 与 {high} 之间。</translation>
        </message>
        <message>
            <source>Each dot is 1% of them.</source>
            <translation>每个圆点代表其中的 1%。</translation>
        </message>
        <message>
            <source>Colour up and leave</source>
            <translation>换大码并离桌</translation>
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
            <translation>距止损线还有 {amount}</translation>
        </message>
        <message>
            <source>Go to the cashier</source>
            <translation>去账房</translation>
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
            <translation>输到多少就离开</translation>
        </message>
        <message>
            <source>Usual bet</source>
            <translation>平时的注额</translation>
        </message>
        <message>
            <source>An evening is under way. Give it up, and begin another?</source>
            <translation>已有一晚正在进行。要放弃它，另开一晚吗？</translation>
        </message>
        <message>
            <source>Begin the evening</source>
            <translation>开始今晚</translation>
        </message>
        <message>
            <source>{table} table. Your own chips are left alone.</source>
            <translation>{table}桌。你自己的筹码不受影响。</translation>
        </message>
        <message>
            <source>{count} evenings of up to {hands} hands, with {stake} on Banker every hand. The average result is {net}.</source>
            <translation>{count} 个晚上，每晚最多 {hands} 局，每局押庄 {stake}。平均结果是 {net}。</translation>
        </message>
        <message>
            <source>Your limit: {amount}</source>
            <translation>止损线：{amount}</translation>
        </message>
        <message>
            <source>At best: {amount}</source>
            <translation>最高点：{amount}</translation>
        </message>
        <message>
            <source>Other bets</source>
            <translation>其他投注</translation>
        </message>
        <message>
            <source>You bet on {count} of {hands} hands, in {time}.</source>
            <translation>{time}内共 {hands} 局，你在其中 {count} 局下了注。</translation>
        </message>
        <message>
            <source>{hours} h {minutes} min</source>
            <translation>{hours} 小时 {minutes} 分钟</translation>
        </message>
        <message>
            <source>{minutes} min</source>
            <translation>{minutes} 分钟</translation>
        </message>
        <message>
            <source>On average your bets come to {net}, and the same money on Banker to {plain}.</source>
            <translation>你的下注平均结果是 {net}，同样的钱押庄是 {plain}。</translation>
        </message>
        <message>
            <source>You kept to Banker, which costs {cost} on average. The rest was luck.</source>
            <translation>你一直押庄，平均要付出 {cost}。其余都是运气。</translation>
        </message>
        <message>
            <source>Your bets cost {cost} on average. The same money on Banker costs {plain}.</source>
            <translation>你的下注平均要付出 {cost}。同样的钱押庄只需付出 {plain}。</translation>
        </message>
        <message>
            <source>Luck</source>
            <translation>运气</translation>
        </message>
        <message>
            <source>Average cost</source>
            <translation>平均代价</translation>
        </message>
        <message>
            <source>Of {count} evenings, {stopped} also reached the limit.</source>
            <translation>在 {count} 个晚上中，{stopped} 个同样到达了止损线。</translation>
        </message>
        <message>
            <source>Of {count} evenings, {worse} ended worse, {same} the same and {better} better.</source>
            <translation>在 {count} 个夜晚中，{worse} 个结果更差，{same} 个相同，{better} 个更好。</translation>
        </message>
        <message>
            <source>Of {count} evenings, {worse} ended worse and {better} better.</source>
            <translation>在 {count} 个晚上中，{worse} 个结果更差，{better} 个更好。</translation>
        </message>
        <message>
            <source>Plan another evening</source>
            <translation>再计划一晚</translation>
        </message>
        <message>
            <source>You made no bet, so the evening cost nothing.</source>
            <translation>你没有下注，所以今晚没有花钱。</translation>
        </message>
        <message>
            <source>Each had your limit for losses, and up to {bets} bets on Banker of {stake}, your average.</source>
            <translation>每晚都用你的止损额，按你的平均注额 {stake} 押庄，最多 {bets} 注。</translation>
        </message>
        <message>
            <source>You: {net}</source>
            <translation>你：{net}</translation>
        </message>
        <message>
            <source>Five minutes on the felt: the game, and what each bet costs.</source>
            <translation>在牌桌上花五分钟：了解玩法和每种注的代价。</translation>
        </message>
        <message>
            <source>What the marks on a casino's screen mean.</source>
            <translation>赌场屏幕上的记号是什么意思。</translation>
        </message>
        <message>
            <source>This table's pays and the drawing rules, on one page to print.</source>
            <translation>本桌的赔率和补牌规则，一页即可打印。</translation>
        </message>
        <message>
            <source>Rehearse a real visit, from buying in to leaving.</source>
            <translation>从买码到离桌，演练一次真正的赌场之行。</translation>
        </message>
        <message>
            <source>The whole job, with up to seven bettors</source>
            <translation>完整的工作，最多七位客人</translation>
        </message>
        <message>
            <source>Against the clock, with a pass mark</source>
            <translation>计时进行，设有及格线</translation>
        </message>
        <message>
            <source>{right} of the last {count} right</source>
            <translation>最近 {count} 题答对 {right} 题</translation>
        </message>
        <message>
            <source>Get {right} of {count} right</source>
            <translation>{count} 题中答对 {right} 题</translation>
        </message>
        <message>
            <source>Before a casino visit</source>
            <translation>去赌场之前</translation>
        </message>
        <message>
            <source>Learning to deal</source>
            <translation>学当荷官</translation>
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
            <translation>已答 {count} 题，正确率 {share}，通常用时 {time}。</translation>
        </message>
        <message>
            <source>Forget every answer, best score and audition, and start both paths afresh?</source>
            <translation>要清除所有答题记录、最好成绩和考核，从头开始两条路线吗？</translation>
        </message>
        <message>
            <source>Reset</source>
            <translation>重置</translation>
        </message>
        <message>
            <source>Practise, and your days and weak cases will be shown here.</source>
            <translation>练习之后，这里会显示每天的成绩和薄弱项。</translation>
        </message>
        <message>
            <source>No answers yet.</source>
            <translation>还没有作答。</translation>
        </message>
        <message>
            <source>Practise</source>
            <translation>练习</translation>
        </message>
        <message>
            <source>Best minute, by stakes</source>
            <translation>一分钟最佳（按注额）</translation>
        </message>
        <message>
            <source>Best minute</source>
            <translation>一分钟最佳</translation>
        </message>
        <message>
            <source>Answers</source>
            <translation>答题数</translation>
        </message>
        <message>
            <source>Accuracy</source>
            <translation>正确率</translation>
        </message>
        <message>
            <source>Time to answer</source>
            <translation>答题用时</translation>
        </message>
        <message>
            <source>Weak cases</source>
            <translation>薄弱项</translation>
        </message>
        <message>
            <source>None lately.</source>
            <translation>最近没有薄弱项。</translation>
        </message>
        <message>
            <source>Banker's total against Player's third card</source>
            <translation>庄的点数与闲的第三张牌</translation>
        </message>
        <message>
            <source>{right} of {tries} right</source>
            <translation>{tries} 题中答对 {right} 题</translation>
        </message>
        <message>
            <source>Hands</source>
            <translation>局数</translation>
        </message>
        <message>
            <source>Time</source>
            <translation>用时</translation>
        </message>
        <message>
            <source>Once more</source>
            <translation>再来一次</translation>
        </message>
        <message>
            <source>Missed cases will come up more often.</source>
            <translation>答错的情形会更常出现。</translation>
        </message>
        <message>
            <source>No mistakes.</source>
            <translation>没有出错。</translation>
        </message>
        <message>
            <source>Mistakes</source>
            <translation>错误</translation>
        </message>
        <message>
            <source>Later</source>
            <translation>较晚</translation>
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
            <translation>请先点选或键入点数</translation>
        </message>
        <message>
            <source>Leave the tour</source>
            <translation>离开导览</translation>
        </message>
        <message>
            <source>Welcome</source>
            <translation>欢迎</translation>
        </message>
        <message>
            <source>Shuffle</source>
            <translation>洗牌</translation>
        </message>
        <message>
            <source>Not quite.</source>
            <translation>不对。</translation>
        </message>
        <message>
            <source>Now press Deal, or {key}.</source>
            <translation>现在按“发牌”，或按{key}。</translation>
        </message>
        <message>
            <source>Step {number} of {count}</source>
            <translation>第 {number} 步，共 {count} 步</translation>
        </message>
        <message>
            <source>The round is played out, and your chips are cashed out first.</source>
            <translation>先打完这一局，再兑出你的筹码。</translation>
        </message>
        <message>
            <source>You have no {currency} yet. Nothing is converted.</source>
            <translation>你还没有 {currency}。货币之间不作兑换。</translation>
        </message>
        <message>
            <source>You pay the {owed} commission that you owe from your {chips}. The other {balance} is cashed out first.</source>
            <translation>先从你的 {chips} 中付清所欠的 {owed} 佣金，其余 {balance} 兑成现金。</translation>
        </message>
        <message>
            <source>Your {balance} is cashed out first.</source>
            <translation>你现有的 {balance} 会先兑出。</translation>
        </message>
        <message>
            <source>Cashier</source>
            <translation>账房</translation>
        </message>
        <message>
            <source>Buy-in</source>
            <translation>买码</translation>
        </message>
        <message>
            <source>Buy in</source>
            <translation>买码</translation>
        </message>
        <message>
            <source>Tables</source>
            <translation>赌桌</translation>
        </message>
        <message>
            <source>Cashier…</source>
            <translation>账房…</translation>
        </message>
        <message>
            <source>{net} since you sat down</source>
            <translation>入座以来 {net}</translation>
        </message>
        <message>
            <source>Continue</source>
            <translation>继续</translation>
        </message>
        <message>
            <source>{bankroll} for {hours} hours</source>
            <translation>带 {bankroll}，玩 {hours} 小时</translation>
        </message>
        <message>
            <source>Outplay five rivals</source>
            <translation>与五位对手一较高下</translation>
        </message>
        <message>
            <source>Rehearse a real casino visit</source>
            <translation>预演一次真实的赌场之行</translation>
        </message>
        <message>
            <source>Banker edge {edge}</source>
            <translation>庄注赌场优势 {edge}</translation>
        </message>
        <message>
            <source>You are sitting here</source>
            <translation>你正坐在这里</translation>
        </message>
        <message>
            <source>Your seat is kept</source>
            <translation>已为你留座</translation>
        </message>
        <message>
            <source>Your best · {finish}</source>
            <translation>最佳成绩 · {finish}</translation>
        </message>
        <message>
            <source>No finish yet in the usual format</source>
            <translation>标准赛制下还没有成绩</translation>
        </message>
        <message>
            <source>Not played yet</source>
            <translation>尚未参赛</translation>
        </message>
        <message>
            <source>{count} side bets</source>
            <translation>{count} 种边注</translation>
        </message>
        <message>
            <source>Tie pays {pay}</source>
            <translation>和赔 {pay}</translation>
        </message>
        <message>
            <source>Back to practice</source>
            <translation>返回练习</translation>
        </message>
        <message>
            <source>no mark</source>
            <translation>没有标记</translation>
        </message>
        <message>
            <source>B pair</source>
            <translation>庄对</translation>
        </message>
        <message>
            <source>P pair</source>
            <translation>闲对</translation>
        </message>
        <message>
            <source>{hand} pair.</source>
            <translation>{hand}对。</translation>
        </message>
        <message>
            <source>Ties on this mark: {count}.</source>
            <translation>此标记上有 {count} 次和局。</translation>
        </message>
        <message>
            <source>Empty</source>
            <translation>空白</translation>
        </message>
        <message>
            <source>In order: {runs}</source>
            <translation>依次为：{runs}</translation>
        </message>
        <message>
            <source>Ask the road: if {hand} wins next</source>
            <translation>问路：如果下一局开{hand}</translation>
        </message>
        <message>
            <source>Back to the felt</source>
            <translation>回到台面</translation>
        </message>
        <message>
            <source>Enlarge</source>
            <translation>放大</translation>
        </message>
        <message>
            <source>B?</source>
            <translation>庄问</translation>
        </message>
        <message>
            <source>P?</source>
            <translation>闲问</translation>
        </message>
        <message>
            <source>Known in casinos as {names}</source>
            <translation>赌场里也叫：{names}</translation>
        </message>
        <message>
            <source>Edit…</source>
            <translation>编辑…</translation>
        </message>
        <message>
            <source>Printed as</source>
            <translation>台面名称</translation>
        </message>
        <message>
            <source>Its own limits</source>
            <translation>单独设定限红</translation>
        </message>
        <message>
            <source>Search, as in Dragon 7 or pair</source>
            <translation>搜索，如 Dragon 7 或对子</translation>
        </message>
        <message>
            <source>Search the bets</source>
            <translation>搜索投注</translation>
        </message>
        <message>
            <source>Bets</source>
            <translation>投注</translation>
        </message>
        <message>
            <source>Wins</source>
            <translation>胜率</translation>
        </message>
        <message>
            <source>Edge</source>
            <translation>优势</translation>
        </message>
        <message>
            <source>No bet has that name. You can build your own.</source>
            <translation>没有这个名称的投注。你可以自定一种。</translation>
        </message>
        <message>
            <source>Your own bet…</source>
            <translation>自定投注…</translation>
        </message>
        <message>
            <source>{count} of {most} side bets</source>
            <translation>边注 {count} / {most}</translation>
        </message>
        <message>
            <source>Your last change to {bet} was not made.</source>
            <translation>你对{bet}的最后一项更改没有生效。</translation>
        </message>
        <message>
            <source>Delete “{name}” from this table?</source>
            <translation>从这张赌桌删除“{name}”？</translation>
        </message>
        <message>
            <source>This bet cannot win at this table</source>
            <translation>此投注在本桌不可能赢</translation>
        </message>
        <message>
            <source>The bettor has the edge, {edge}: gains {amount} per {hundred}</source>
            <translation>玩家占优 {edge}：每 {hundred} 平均赢 {amount}</translation>
        </message>
        <message>
            <source>House edge {edge}: costs {amount} per {hundred}</source>
            <translation>赌场优势 {edge}：每 {hundred} 平均输 {amount}</translation>
        </message>
        <message>
            <source>What each bet costs</source>
            <translation>各投注的代价</translation>
        </message>
        <message>
            <source>Best bet: {bet}</source>
            <translation>最划算的投注：{bet}</translation>
        </message>
        <message>
            <source>Settings</source>
            <translation>设置</translation>
        </message>
        <message>
            <source>Rules</source>
            <translation>规则</translation>
        </message>
        <message>
            <source>Money and chips</source>
            <translation>货币与筹码</translation>
        </message>
        <message>
            <source>Play, look and sound</source>
            <translation>玩法、外观与声音</translation>
        </message>
        <message>
            <source>Start from any table, change it, and keep it with “Save as…”.</source>
            <translation>任选一张赌桌加以修改，再用“另存为…”保存。</translation>
        </message>
        <message>
            <source>OK saves these changes to “{name}”. To keep that table as it is, choose “Save as…”.</source>
            <translation>按“确定”会把这些更改存入“{name}”。若要保留原来的赌桌，请选“另存为…”。</translation>
        </message>
        <message>
            <source>OK does not save your changes to {names}.</source>
            <translation>按“确定”不会保存你对{names}的更改。</translation>
        </message>
        <message>
            <source>Changing the number of decks ends this shoe and starts a new one.</source>
            <translation>更改牌的副数会结束这靴牌并开始新的一靴。</translation>
        </message>
        <message>
            <source>Start a new shoe</source>
            <translation>开始新的一靴</translation>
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
            <translation>按限红使用常见筹码</translation>
        </message>
        <message>
            <source>Chip {number}</source>
            <translation>筹码 {number}</translation>
        </message>
        <message>
            <source>Each seat has a balance in each currency. Nothing is converted.</source>
            <translation>每个座位的每种货币各有余额，互不兑换。</translation>
        </message>
        <message>
            <source>Or any other sign</source>
            <translation>或其他符号</translation>
        </message>
        <message>
            <source>Chips</source>
            <translation>筹码</translation>
        </message>
        <message>
            <source>Your own bet</source>
            <translation>自定投注</translation>
        </message>
        <message>
            <source>Its name on the felt</source>
            <translation>印在台面上的名称</translation>
        </message>
        <message>
            <source>Add a pay line</source>
            <translation>添加赔付规则</translation>
        </message>
        <message>
            <source>Chance of winning</source>
            <translation>获胜概率</translation>
        </message>
        <message>
            <source>The first line that holds pays. If none does, the bet loses.</source>
            <translation>按第一条成立的规则赔付；都不成立则输。</translation>
        </message>
        <message>
            <source>Side of the felt</source>
            <translation>台面位置</translation>
        </message>
        <message>
            <source>Line {number} pays</source>
            <translation>规则 {number} 赔率</translation>
        </message>
        <message>
            <source>Fact</source>
            <translation>条件</translation>
        </message>
        <message>
            <source>Remove this fact</source>
            <translation>移除此条件</translation>
        </message>
        <message>
            <source>When</source>
            <translation>当</translation>
        </message>
        <message>
            <source>And…</source>
            <translation>并且…</translation>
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
            <translation>每条规则里同一条件只能用一次。要表示“或”，请勾选多个值。</translation>
        </message>
        <message>
            <source>Choose a value for “{fact}”.</source>
            <translation>请为“{fact}”选择一个值。</translation>
        </message>
        <message>
            <source>Starting bankroll</source>
            <translation>起始本金</translation>
        </message>
        <message>
            <source>Squeeze the cards of the hand that I back</source>
            <translation>由我为所押的一方咪牌</translation>
        </message>
        <message>
            <source>Let me cut each new shoe</source>
            <translation>每靴新牌由我切牌</translation>
        </message>
        <message>
            <source>The system's language</source>
            <translation>跟随系统</translation>
        </message>
        <message>
            <source>Green</source>
            <translation>绿色</translation>
        </message>
        <message>
            <source>Burgundy</source>
            <translation>酒红</translation>
        </message>
        <message>
            <source>Crimson</source>
            <translation>深红</translation>
        </message>
        <message>
            <source>Navy</source>
            <translation>深蓝</translation>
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
            <translation>在路纸上加文字和形状，方便色盲人士</translation>
        </message>
        <message>
            <source>Volume</source>
            <translation>音量</translation>
        </message>
        <message>
            <source>For new seats and rebuys.</source>
            <translation>用于新座位和补码。</translation>
        </message>
        <message>
            <source>At the table</source>
            <translation>在赌桌上</translation>
        </message>
        <message>
            <source>Speed</source>
            <translation>速度</translation>
        </message>
        <message>
            <source>They come face down, for you to bend and turn over.</source>
            <translation>牌面朝下发出，由你慢慢掀开。</translation>
        </message>
        <message>
            <source>It changes no odds.</source>
            <translation>不影响概率。</translation>
        </message>
        <message>
            <source>Sound and voice</source>
            <translation>音效与语音</translation>
        </message>
        <message>
            <source>Language</source>
            <translation>语言</translation>
        </message>
        <message>
            <source>Felt</source>
            <translation>台面</translation>
        </message>
        <message>
            <source>Card backs</source>
            <translation>牌背</translation>
        </message>
        <message>
            <source>Look</source>
            <translation>外观</translation>
        </message>
        <message>
            <source>Decks</source>
            <translation>牌的副数</translation>
        </message>
        <message>
            <source>Cards behind the cutting card</source>
            <translation>切牌卡后的张数</translation>
        </message>
        <message>
            <source>Taken from each Banker win</source>
            <translation>庄每次赢都抽佣</translation>
        </message>
        <message>
            <source>No commission</source>
            <translation>免佣</translation>
        </message>
        <message>
            <source>Mark commission, and collect it after the shoe</source>
            <translation>佣金先记账，打完一靴再收</translation>
        </message>
        <message>
            <source>Player and Banker may be backed together</source>
            <translation>可同时押庄和闲</translation>
        </message>
        <message>
            <source>Side bets need a Player or Banker bet</source>
            <translation>须先押庄或闲才可下边注</translation>
        </message>
        <message>
            <source>Tie pays</source>
            <translation>和的赔率</translation>
        </message>
        <message>
            <source>Pays</source>
            <translation>赔率</translation>
        </message>
        <message>
            <source>sitting out</source>
            <translation>暂时离座</translation>
        </message>
        <message>
            <source>Add a seat</source>
            <translation>添加座位</translation>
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
            <translation>天蓝</translation>
        </message>
        <message>
            <source>Pink</source>
            <translation>粉红</translation>
        </message>
        <message>
            <source>Lime</source>
            <translation>青柠</translation>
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
            <translation>暂时离座</translation>
        </message>
        <message>
            <source>Reset…</source>
            <translation>重置…</translation>
        </message>
        <message>
            <source>Computer players</source>
            <translation>电脑玩家</translation>
        </message>
        <message>
            <source>Everyone bets against the house on the same cards. At the table, {key} goes to the next seat.</source>
            <translation>大家用同一局牌与赌场对赌。在赌桌上按 {key} 可换到下一个座位。</translation>
        </message>
        <message>
            <source>Remove {name} from the table? Their rounds stay in the history.</source>
            <translation>要把“{name}”移出赌桌吗？其牌局会保留在历史中。</translation>
        </message>
        <message>
            <source>Set the balance of {name} to {amount}? A backup is made first.</source>
            <translation>要把“{name}”的余额设为 {amount} 吗？会先建立备份。</translation>
        </message>
        <message>
            <source>Computer players (chairs for {count})</source>
            <translation>电脑玩家（可坐 {count} 位）</translation>
        </message>
        <message>
            <source>Save as…</source>
            <translation>另存为…</translation>
        </message>
        <message>
            <source>Rename…</source>
            <translation>重命名…</translation>
        </message>
        <message>
            <source>Rename table</source>
            <translation>重命名赌桌</translation>
        </message>
        <message>
            <source>Import a table</source>
            <translation>导入赌桌</translation>
        </message>
        <message>
            <source>Custom Table</source>
            <translation>自定义赌桌</translation>
        </message>
        <message>
            <source>{name} (not saved)</source>
            <translation>{name}（未保存）</translation>
        </message>
        <message>
            <source>{name} (changed)</source>
            <translation>{name}（已更改）</translation>
        </message>
        <message>
            <source>Export this table</source>
            <translation>导出此赌桌</translation>
        </message>
        <message>
            <source>Save table</source>
            <translation>保存赌桌</translation>
        </message>
        <message>
            <source>Another table has that name</source>
            <translation>已有赌桌使用这个名称</translation>
        </message>
        <message>
            <source>Delete the table “{name}”? A backup is made first.</source>
            <translation>要删除赌桌“{name}”吗？会先建立备份。</translation>
        </message>
        <message>
            <source>You are sitting at it, so you will move to {table}.</source>
            <translation>你正坐在这张赌桌，删除后会换到{table}。</translation>
        </message>
        <message>
            <source>Licence text</source>
            <translation>许可协议全文</translation>
        </message>
        <message>
            <source>Licences</source>
            <translation>许可协议</translation>
        </message>
        <message>
            <source>Made with Qt, which is used under the GNU LGPL, version 3.</source>
            <translation>使用 Qt 制作，依 GNU LGPL 第 3 版授权使用。</translation>
        </message>
        <message>
            <source>The voice is synthetic: Piper's en_US-ljspeech-medium, from the public-domain LJ Speech recordings.</source>
            <translation>语音是合成的：Piper 的 en_US-ljspeech-medium，源自公有领域的 LJ Speech 录音。</translation>
        </message>
        <message>
            <source>Exact to the cent and honest about the odds.</source>
            <translation>派彩分毫不差，概率如实相告。</translation>
        </message>
        <message>
            <source>Version {version}. Play money only.</source>
            <translation>版本 {version}。只用游戏币。</translation>
        </message>
        <message>
            <source>This package names its licence, {licence}, but has no copy of it.</source>
            <translation>此软件包注明的许可协议为 {licence}，但未附副本。</translation>
        </message>
        <message>
            <source>Dismiss</source>
            <translation>知道了</translation>
        </message>
        <message>
            <source>Play has stopped, so that no more is lost. Start Baccarat again to restore a backup.</source>
            <translation>为免损失更多，游戏已暂停。请重新启动百家乐以恢复备份。</translation>
        </message>
        <message>
            <source>The hand that you were squeezing has been turned over. Player had {player}, and Banker had {banker}. {result}. Your result: {net}.</source>
            <translation>你正在咪的那一局已经开牌。闲家是{player}，庄家是{banker}。{result}。你的输赢：{net}。</translation>
        </message>
        <message>
            <source>{folder} looks like a network or synced folder. Those are unsafe for the saved game, which they can damage. Keep it on this computer's own disk.</source>
            <translation>{folder} 看起来是网络或同步文件夹。这类文件夹不安全，可能损坏存档。请把存档放在本机磁盘上。</translation>
        </message>
        <message>
            <source>Something went wrong. Every finished round is saved. The details are in {log}</source>
            <translation>发生错误。已完成的每一局都已保存。详情见 {log}</translation>
        </message>
        <message>
            <source>What you last chose on a page of the lobby</source>
            <translation>你上次在大厅某一页的选择</translation>
        </message>
        <message>
            <source>How the last shoe went</source>
            <translation>上一靴的战况</translation>
        </message>
        <message>
            <source>Invite computer players</source>
            <translation>邀请电脑玩家</translation>
        </message>
        <message>
            <source>New to baccarat? Take the tour</source>
            <translation>初玩百家乐？看看新手导览</translation>
        </message>
        <message>
            <source>The newest backup was made on {when}.</source>
            <translation>最新的备份建立于 {when}。</translation>
        </message>
        <message>
            <source>The saved game is damaged. It will be kept, under another name, in {folder}</source>
            <translation>存档已损坏。它会以另一名称保留在 {folder}</translation>
        </message>
        <message>
            <source>Restore the backup</source>
            <translation>恢复备份</translation>
        </message>
        <message>
            <source>Start a new game</source>
            <translation>开始新游戏</translation>
        </message>
        <message>
            <source>This saved game is older than the one that was last played here. If you copied it into place yourself, all is well. Otherwise it has lost its latest hands, because the file beside it, {log}, was lost or damaged.</source>
            <translation>这个存档比上次在这里玩的存档旧。如果是你自己把它复制过来的，那就没有问题。否则，是它旁边的文件 {log} 丢失或损坏，使它少了最近的几局。</translation>
        </message>
        <message>
            <source>Continue with this game</source>
            <translation>继续用这个存档</translation>
        </message>
        <message>
            <source>Use the newest backup instead</source>
            <translation>改用最新的备份</translation>
        </message>
        <message>
            <source>Regular backup</source>
            <translation>定期备份</translation>
        </message>
        <message>
            <source>Before history was cleared</source>
            <translation>清除历史记录之前</translation>
        </message>
        <message>
            <source>Before something was deleted</source>
            <translation>删除内容之前</translation>
        </message>
        <message>
            <source>Before a reset</source>
            <translation>重置之前</translation>
        </message>
        <message>
            <source>Before a backup was restored</source>
            <translation>恢复备份之前</translation>
        </message>
        <message>
            <source>Before an upgrade</source>
            <translation>升级之前</translation>
        </message>
        <message>
            <source>Before an older copy took its place</source>
            <translation>被较旧的副本替换之前</translation>
        </message>
        <message>
            <source>After the file went missing</source>
            <translation>存档文件丢失之后</translation>
        </message>
        <message>
            <source>Now</source>
            <translation>现在</translation>
        </message>
        <message>
            <source>The game that you are playing</source>
            <translation>你正在玩的存档</translation>
        </message>
        <message>
            <source>Cannot be opened</source>
            <translation>无法打开</translation>
        </message>
        <message>
            <source>Balance</source>
            <translation>余额</translation>
        </message>
        <message>
            <source>Hands dealt</source>
            <translation>已发局数</translation>
        </message>
        <message>
            <source>Hands recorded</source>
            <translation>记录局数</translation>
        </message>
        <message>
            <source>Your tables</source>
            <translation>你的赌桌</translation>
        </message>
        <message>
            <source>Your systems</source>
            <translation>你的投注法</translation>
        </message>
        <message>
            <source>Why it was made</source>
            <translation>备份原因</translation>
        </message>
        <message>
            <source>Backups</source>
            <translation>备份</translation>
        </message>
        <message>
            <source>Reading the backups…</source>
            <translation>正在读取备份…</translation>
        </message>
        <message>
            <source>Restore…</source>
            <translation>恢复…</translation>
        </message>
        <message>
            <source>Restoring takes the whole game back to how it was: balances, history, tables and settings. Your present game is backed up first, so you can change your mind.</source>
            <translation>恢复会把整个游戏带回当时的状态，包括余额、历史记录、赌桌和设置。现在的存档会先备份，所以你还可以改变主意。</translation>
        </message>
        <message>
            <source>There are no backups yet.</source>
            <translation>还没有备份。</translation>
        </message>
        <message>
            <source>Select the backup to restore.</source>
            <translation>请选择要恢复的备份。</translation>
        </message>
        <message>
            <source>Go back to the game as it was on {when}?</source>
            <translation>要回到 {when} 时的存档吗？</translation>
        </message>
        <message>
            <source>Roads</source>
            <translation>路纸</translation>
        </message>
        <message>
            <source>Roads record the past and predict nothing. Point at a mark to see why it is there.</source>
            <translation>路纸只记录过去，不能预测未来。指向标记可查看它的由来。</translation>
        </message>
        <message>
            <source>The backup was not restored. {reason}</source>
            <translation>备份没有恢复。{reason}</translation>
        </message>
        <message>
            <source>The backup from {when} has been restored. The game that it replaced is now in the list of backups.</source>
            <translation>已恢复 {when} 的备份。被替换的存档已列入备份列表。</translation>
        </message>
        <message>
            <source>End this shoe and shuffle a new one? The roads start again.</source>
            <translation>要结束这靴牌并洗一靴新牌吗？路纸会重新开始。</translation>
        </message>
        <message>
            <source>Free hands to deal at once</source>
            <translation>一次飞牌的局数</translation>
        </message>
        <message>
            <source>Rounds to play with the same bets</source>
            <translation>以相同投注进行的局数</translation>
        </message>
        <message>
            <source>Nothing was dealt or changed. Put that right, then try again.</source>
            <translation>没有发牌，也没有任何改动。请解决问题后重试。</translation>
        </message>
        <message>
            <source>The game cannot go on with that, because its record cannot be read.</source>
            <translation>无法继续，因为它的记录无法读取。</translation>
        </message>
        <message>
            <source>After commission you have {balance}, under the {minimum} minimum. You may rebuy, or watch free hands.</source>
            <translation>扣除佣金后只剩 {balance}，不够最低注 {minimum}。你可以再买码，或者看飞牌。</translation>
        </message>
        <message>
            <source>That leaves {balance}, under the {minimum} minimum. You may rebuy, or watch free hands.</source>
            <translation>只剩 {balance}，不够最低注 {minimum}。你可以再买码，或者看飞牌。</translation>
        </message>
        <message>
            <source>Please cut</source>
            <translation>请切牌</translation>
        </message>
        <message>
            <source>Click the pack, or move the cutting card with the arrow keys and press {key}.</source>
            <translation>点击牌叠，或用方向键移动切牌卡后按{key}。</translation>
        </message>
        <message>
            <source>Drag an edge or a corner, or use the arrow keys. {key} turns the card.</source>
            <translation>拖动牌边或牌角，或使用方向键。按{key}翻牌。</translation>
        </message>
        <message>
            <source>This table plays in {currency}. Buy in, or watch free hands.</source>
            <translation>这张赌桌使用 {currency}。请买码，或观看飞牌。</translation>
        </message>
        <message>
            <source>face down</source>
            <translation>未翻开</translation>
        </message>
        <message>
            <source>Your result: {net}. Balance: {balance}.</source>
            <translation>你的输赢：{net}。余额：{balance}。</translation>
        </message>
        <message>
            <source>Hand {hand}  ·  {count} cards left</source>
            <translation>第 {hand} 局  ·  剩余 {count} 张</translation>
        </message>
        <message>
            <source>Arranged shoe</source>
            <translation>预排牌靴</translation>
        </message>
        <message>
            <source>D</source>
            <translation>补</translation>
        </message>
        <message>
            <source>S</source>
            <translation>停</translation>
        </message>
        <message>
            <source>A natural 8 or 9: nobody draws</source>
            <translation>例牌 8 或 9 点：双方都不补牌</translation>
        </message>
        <message>
            <source>Banker's total, by Player's third card</source>
            <translation>庄的点数，对照闲的第三张牌</translation>
        </message>
        <message>
            <source>none</source>
            <translation>无</translation>
        </message>
        <message>
            <source>D is draws and S is stands. “None” is when Player stood.</source>
            <translation>“补”是补牌，“停”是不补牌。“无”表示闲家没有补牌。</translation>
        </message>
        <message>
            <source>Rebet &amp; Deal</source>
            <translation>同注发牌</translation>
        </message>
        <message>
            <source>Skip</source>
            <translation>跳过</translation>
        </message>
        <message>
            <source>Turn the card</source>
            <translation>开牌</translation>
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
            <translation>补码 {amount}</translation>
        </message>
        <message>
            <source>Buy in for {amount}</source>
            <translation>买码 {amount}</translation>
        </message>
        <message>
            <source>Stop ({count} left)</source>
            <translation>停止（剩 {count} 局）</translation>
        </message>
        <message>
            <source>Since sitting down</source>
            <translation>入座以来</translation>
        </message>
        <message>
            <source>Hand {hand}: you bet.</source>
            <translation>第 {hand} 局：你下了注。</translation>
        </message>
        <message>
            <source>Hand {hand}: you passed.</source>
            <translation>第 {hand} 局：你没有下注。</translation>
        </message>
        <message>
            <source>The exact edge was {edge} to you.</source>
            <translation>精确优势为 {edge}，在你这边。</translation>
        </message>
        <message>
            <source>The exact edge was {edge} to the house.</source>
            <translation>精确优势为 {edge}，在赌场那边。</translation>
        </message>
        <message>
            <source>You followed the count, which is not always right.</source>
            <translation>你是按计数做的，但计数并非总是对的。</translation>
        </message>
        <message>
            <source>Running count</source>
            <translation>流水数</translation>
        </message>
        <message>
            <source>The running count is {running}, and the true count {true}.</source>
            <translation>流水数是 {running}，真数是 {true}。</translation>
        </message>
        <message>
            <source>Type a whole number, such as -3</source>
            <translation>请输入整数，例如 -3</translation>
        </message>
        <message>
            <source>What is the running count? ({key})</source>
            <translation>流水数是多少？（{key}）</translation>
        </message>
        <message>
            <source>Add up every card shown. Bet when that, divided by the decks unseen, is {least} or more.</source>
            <translation>把亮出的每张牌累加。总和除以未见的副数达到 {least} 时下注。</translation>
        </message>
        <message>
            <source>Counting is no practical use against Player or Banker, but it can beat a few side bets. This table has none of them. Try {tables}.</source>
            <translation>算牌对闲和庄没有实际用处，但能胜过少数几种边注。这张桌没有这类边注。可以试试：{tables}。</translation>
        </message>
        <message>
            <source>Change table</source>
            <translation>换桌</translation>
        </message>
        <message>
            <source>Show the count</source>
            <translation>显示计数</translation>
        </message>
        <message>
            <source>Each bet or pass is graded against the exact edge.</source>
            <translation>每次下注或不下注都按精确优势评分。</translation>
        </message>
        <message>
            <source>Decisions right: {right} of {count}. Counts right: {answered} of {asked}.</source>
            <translation>决定正确 {right} 次，共 {count} 次。计数正确 {answered} 次，共 {asked} 次。</translation>
        </message>
        <message>
            <source>Place the cut</source>
            <translation>选择切牌位置</translation>
        </message>
        <message>
            <source>Rarest hand</source>
            <translation>最罕见的一局</translation>
        </message>
        <message>
            <source>Longest odds won</source>
            <translation>中过的最高赔率</translation>
        </message>
        <message>
            <source>Best hand</source>
            <translation>最好的一局</translation>
        </message>
        <message>
            <source>Longest streak</source>
            <translation>最长的龙</translation>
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
            <translation>和局不算断龙。</translation>
        </message>
        <message>
            <source>all red</source>
            <translation>全是红牌</translation>
        </message>
        <message>
            <source>all black</source>
            <translation>全是黑牌</translation>
        </message>
        <message>
            <source>on {player} and {banker} cards</source>
            <translation>闲 {player} 张、庄 {banker} 张</translation>
        </message>
        <message>
            <source>No, thanks</source>
            <translation>不用了</translation>
        </message>
        <message>
            <source>Relaxed</source>
            <translation>悠闲</translation>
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
            <translation>即时（无动画）</translation>
        </message>
        <message>
            <source>Fresh shoe</source>
            <translation>新的一靴</translation>
        </message>
        <message>
            <source>The next round, from the {count} cards not yet seen.</source>
            <translation>按尚未见过的 {count} 张牌计算下一局。</translation>
        </message>
        <message>
            <source>Expected cost of your chips</source>
            <translation>现有投注的预期损失</translation>
        </message>
        <message>
            <source>None are down</source>
            <translation>尚未下注</translation>
        </message>
        <message>
            <source>Expected gain on the {down} now down</source>
            <translation>现有投注 {down} 的预期收益</translation>
        </message>
        <message>
            <source>Expected cost of the {down} now down</source>
            <translation>现有投注 {down} 的预期损失</translation>
        </message>
        <message>
            <source>Wins {chance}, edge {edge}. From a fresh shoe: {fresh_chance} and {fresh_edge}.</source>
            <translation>胜率 {chance}，赌场优势 {edge}。新的一靴：{fresh_chance} 和 {fresh_edge}。</translation>
        </message>
        <message>
            <source>Odds: {bet}</source>
            <translation>概率：{bet}</translation>
        </message>
        <message>
            <source>The figures are exact, and count only the cards that you have seen.</source>
            <translation>这些数字是精确值，只计入你见过的牌。</translation>
        </message>
        <message>
            <source>Sat down with {bankroll}, and has won {won} of {bets} bets: {net}.</source>
            <translation>带 {bankroll} 入座，下注 {bets} 次，赢 {won} 次：{net}。</translation>
        </message>
        <message>
            <source>Sat down with {bankroll}, and has yet to bet.</source>
            <translation>带 {bankroll} 入座，还没下过注。</translation>
        </message>
        <message>
            <source>Before: left ahead {ahead}, went broke {broke}.</source>
            <translation>以往：赢钱离场 {ahead} 次，输光 {broke} 次。</translation>
        </message>
        <message>
            <source>Leaving</source>
            <translation>即将离座</translation>
        </message>
        <message>
            <source>Commission collected: {amount}</source>
            <translation>已收佣金：{amount}</translation>
        </message>
        <message>
            <source>Side bets: {amount}</source>
            <translation>边注：{amount}</translation>
        </message>
        <message>
            <source>Type a whole amount, such as 250 or 20k</source>
            <translation>请输入整数金额，如 250 或 20k</translation>
        </message>
        <message>
            <source>Type an amount, then click a spot or press {keys}</source>
            <translation>输入金额，再点击投注区或按 {keys}</translation>
        </message>
        <message>
            <source>Hide</source>
            <translation>隐藏</translation>
        </message>
        <message>
            <source>New record: {names}</source>
            <translation>新纪录：{names}</translation>
        </message>
        <message>
            <source>You watched this shoe without betting.</source>
            <translation>这一靴你只看没押。</translation>
        </message>
        <message>
            <source>House edge: {expected}
Luck: {luck}</source>
            <translation>赌场优势：{expected}
运气：{luck}</translation>
        </message>
        <message>
            <source>Face-down card: press to turn it</source>
            <translation>未翻开的牌：按下即可开牌</translation>
        </message>
        <message>
            <source>Once more turns it</source>
            <translation>再按一次就翻开</translation>
        </message>
        <message>
            <source>Let go to turn it</source>
            <translation>松手即翻开</translation>
        </message>
        <message>
            <source>Baccarat table</source>
            <translation>百家乐赌桌</translation>
        </message>
        <message>
            <source>{bet}: {amount}.</source>
            <translation>{bet}：{amount}。</translation>
        </message>
        <message>
            <source>Total for this hand: {amount}.</source>
            <translation>本局合计：{amount}。</translation>
        </message>
        <message>
            <source>Thinking…</source>
            <translation>思考中…</translation>
        </message>
        <message>
            <source>Choose a bet to see your chance.</source>
            <translation>选好注码，就能看到晋级机会。</translation>
        </message>
        <message>
            <source>Yours: {bet}</source>
            <translation>你：{bet}</translation>
        </message>
        <message>
            <source>Exact chance</source>
            <translation>精确的机会</translation>
        </message>
        <message>
            <source>Estimated chance</source>
            <translation>估算的机会</translation>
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
            <translation>请先选闲、庄或和</translation>
        </message>
        <message>
            <source>Your own format</source>
            <translation>自定赛制</translation>
        </message>
        <message>
            <source>Hands at each table</source>
            <translation>每场局数</translation>
        </message>
        <message>
            <source>Starting chips</source>
            <translation>起始筹码</translation>
        </message>
        <message>
            <source>Minimum bet</source>
            <translation>最低注码</translation>
        </message>
        <message>
            <source>Maximum bet (0 for none)</source>
            <translation>最高注码（0 为不限）</translation>
        </message>
        <message>
            <source>Secret bets at each table</source>
            <translation>每场暗注次数</translation>
        </message>
        <message>
            <source>Seats that go on</source>
            <translation>晋级人数</translation>
        </message>
        <message>
            <source>Six seats, eight decks, 5% commission and Tie at 8 to 1. Stakes go in steps of 20.</source>
            <translation>六个座位，八副牌，佣金 5%，和 1 赔 8。注码为 20 的倍数。</translation>
        </message>
        <message>
            <source>The usual format</source>
            <translation>标准赛制</translation>
        </message>
        <message>
            <source>Rivals</source>
            <translation>对手</translation>
        </message>
        <message>
            <source>Past tournaments</source>
            <translation>过往比赛</translation>
        </message>
        <message>
            <source>{first} to {last} of {count}</source>
            <translation>第 {first} 至 {last} 场，共 {count} 场</translation>
        </message>
        <message>
            <source>Newer</source>
            <translation>较新</translation>
        </message>
        <message>
            <source>Older</source>
            <translation>较早</translation>
        </message>
        <message>
            <source>{chips} chips, {place}</source>
            <translation>{chips} 筹码，{place}</translation>
        </message>
        <message>
            <source>You go on</source>
            <translation>你晋级了</translation>
        </message>
        <message>
            <source>Give up…</source>
            <translation>弃赛…</translation>
        </message>
        <message>
            <source>A heat, a semi-final and a final, of about five minutes each.</source>
            <translation>初赛、半决赛和决赛，每场约五分钟。</translation>
        </message>
        <message>
            <source>A heat, a semi-final and a final, in your own format.</source>
            <translation>初赛、半决赛和决赛，按你自定的赛制。</translation>
        </message>
        <message>
            <source>Where skill decides</source>
            <translation>凭技术分高下</translation>
        </message>
        <message>
            <source>Play a tournament</source>
            <translation>参加比赛</translation>
        </message>
        <message>
            <source>Take a seat</source>
            <translation>入座</translation>
        </message>
        <message>
            <source>Your own format…</source>
            <translation>自定赛制…</translation>
        </message>
        <message>
            <source>Every other bet is down. Find the one that gives you the best chance.</source>
            <translation>其他人都已下注。找出让你机会最大的一注。</translation>
        </message>
        <message>
            <source>{right} of {count} right</source>
            <translation>{count} 题答对 {right} 题</translation>
        </message>
        <message>
            <source>Not tried yet</source>
            <translation>还没练过</translation>
        </message>
        <message>
            <source>No finish yet</source>
            <translation>尚无成绩</translation>
        </message>
        <message>
            <source>Best finish</source>
            <translation>最佳成绩</translation>
        </message>
        <message>
            <source>None yet. Each one will be kept here, with its review.</source>
            <translation>还没有。每次比赛连同复盘都会保留在这里。</translation>
        </message>
        <message>
            <source>Leave this tournament? Your result so far is kept, but you cannot come back to play on.</source>
            <translation>要退出这场比赛吗？目前的成绩会保留，但不能再回来继续。</translation>
        </message>
        <message>
            <source>Give up this tournament? It is recorded as given up, and cannot be resumed.</source>
            <translation>要放弃这次比赛吗？成绩会记为放弃，而且无法继续。</translation>
        </message>
        <message>
            <source>Give up</source>
            <translation>弃赛</translation>
        </message>
        <message>
            <source>Own format</source>
            <translation>自定赛制</translation>
        </message>
        <message>
            <source>Coach: {bet}, in secret</source>
            <translation>教练：{bet}（暗注）</translation>
        </message>
        <message>
            <source>Coach: {bet}</source>
            <translation>教练：{bet}</translation>
        </message>
        <message>
            <source>It was given up before a hand was played, so there is nothing to review.</source>
            <translation>这场比赛未打一局就放弃了，没有可复盘的内容。</translation>
        </message>
        <message>
            <source>That tournament cannot be reviewed, because its record cannot be read.</source>
            <translation>无法复盘这场比赛，因为它的记录无法读取。</translation>
        </message>
        <message>
            <source>Your turn</source>
            <translation>轮到你</translation>
        </message>
        <message>
            <source>{name} to bet</source>
            <translation>轮到{name}</translation>
        </message>
        <message>
            <source>Begin</source>
            <translation>开始</translation>
        </message>
        <message>
            <source>Back to the lobby</source>
            <translation>回到大厅</translation>
        </message>
        <message>
            <source>Next: {stage}</source>
            <translation>下一场：{stage}</translation>
        </message>
        <message>
            <source>Hurry the others</source>
            <translation>催一催</translation>
        </message>
        <message>
            <source>Review</source>
            <translation>复盘</translation>
        </message>
        <message>
            <source>See the stacks hand by hand, and which of your choices cost most.</source>
            <translation>逐局查看筹码变化，以及哪些选择代价最大。</translation>
        </message>
        <message>
            <source>The coach is off. It can give your chance of going on, and the best bet.</source>
            <translation>教练已关闭。它可以告诉你晋级机会和最佳下注。</translation>
        </message>
        <message>
            <source>Before the deal</source>
            <translation>发牌之前</translation>
        </message>
        <message>
            <source>This seat has bet, and you are last.</source>
            <translation>这个座位已下注，你最后下注。</translation>
        </message>
        <message>
            <source>Right</source>
            <translation>正确</translation>
        </message>
        <message>
            <source>Not the best</source>
            <translation>不是最佳</translation>
        </message>
        <message>
            <source>Next puzzle</source>
            <translation>下一题</translation>
        </message>
        <message>
            <source>Puzzle</source>
            <translation>残局</translation>
        </message>
        <message>
            <source>You are last to bet.</source>
            <translation>你最后下注。</translation>
        </message>
        <message>
            <source>Score</source>
            <translation>得分</translation>
        </message>
        <message>
            <source>Cost {points} points</source>
            <translation>损失 {points} 个百分点</translation>
        </message>
        <message>
            <source>Cost about {points} points</source>
            <translation>损失约 {points} 个百分点</translation>
        </message>
        <message>
            <source>Well chosen</source>
            <translation>选得好</translation>
        </message>
        <message>
            <source>The coach is going through your choices…</source>
            <translation>教练正在检查你的每个选择…</translation>
        </message>
        <message>
            <source>Each is judged on what you could see, and not on the cards that came.</source>
            <translation>只按你当时看得到的来评判，与后来开出的牌无关。</translation>
        </message>
        <message>
            <source>The coach found no choice that cost you anything.</source>
            <translation>教练没有发现让你吃亏的选择。</translation>
        </message>
        <message>
            <source>Choices that lowered your chance: {count} of {hands}.</source>
            <translation>降低了晋级机会的选择：{hands} 次中有 {count} 次。</translation>
        </message>
        <message>
            <source>Your stack, hand by hand: {stacks}</source>
            <translation>你逐局的筹码：{stacks}</translation>
        </message>
        <message>
            <source>If {bet}: {stack}, {place}.</source>
            <translation>若开{bet}：{stack}，{place}。</translation>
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
            <translation>轮到下注</translation>
        </message>
        <message>
            <source>If {bet}</source>
            <translation>若开{bet}</translation>
        </message>
        <message>
            <source>They bet on a whim, and never look at the stacks.</source>
            <translation>随兴下注，从不看别人的筹码。</translation>
        </message>
        <message>
            <source>They bet small, then chase or cover at the end.</source>
            <translation>先下小注，到最后才追赶或跟注防守。</translation>
        </message>
        <message>
            <source>They work out the odds of the closing hands.</source>
            <translation>他们会算清最后几局的概率。</translation>
        </message>
        <message>
            <source>A rival sees what you see: no card to come, and no secret bet.</source>
            <translation>对手看到的和你一样：看不到未发的牌，也看不到暗注。</translation>
        </message>
        <message>
            <source>The top stack wins</source>
            <translation>筹码最多者夺冠</translation>
        </message>
        <message>
            <source>The top {count} go on</source>
            <translation>前 {count} 名晋级</translation>
        </message>
        <message>
            <source>Hands: {count}</source>
            <translation>局数：{count}</translation>
        </message>
        <message>
            <source>{count} chips</source>
            <translation>{count} 筹码</translation>
        </message>
        <message>
            <source>Bets: {limits}</source>
            <translation>限红：{limits}</translation>
        </message>
        <message>
            <source>Secret bets: {count}</source>
            <translation>暗注：{count} 次</translation>
        </message>
        <message>
            <source>Extra hand</source>
            <translation>加赛</translation>
        </message>
        <message>
            <source>Hand {hand} of {hands}</source>
            <translation>第 {hand} 局，共 {hands} 局</translation>
        </message>
        <message>
            <source>Hands left: {count}</source>
            <translation>还剩 {count} 局</translation>
        </message>
        <message>
            <source>You are level at the line, so you play on.</source>
            <translation>你在晋级线上打成平手，需要加赛。</translation>
        </message>
        <message>
            <source>Seats bet in turn from the button, and a bet is final.</source>
            <translation>从按钮位起轮流下注，买定离手。</translation>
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
            <translation>请选择注额</translation>
        </message>
        <message>
            <source>Choose Player, Banker or Tie</source>
            <translation>请选闲、庄或和</translation>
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
            <translation>任何结果</translation>
        </message>
        <message>
            <source>You win with</source>
            <translation>夺冠需要</translation>
        </message>
        <message>
            <source>You go on with</source>
            <translation>晋级需要</translation>
        </message>
        <message>
            <source>At best</source>
            <translation>最好的情况</translation>
        </message>
        <message>
            <source>Out of reach</source>
            <translation>已无机会</translation>
        </message>
        <message>
            <source>Your place</source>
            <translation>你的名次</translation>
        </message>
        <message>
            <source>Joint {place}</source>
            <translation>并列{place}</translation>
        </message>
        <message>
            <source>Bet small while there is time, and keep your secret bet for the end.</source>
            <translation>时间还多就下小注，把暗注留到最后。</translation>
        </message>
        <message>
            <source>Ahead, bet with the nearest chaser. Behind, bet against the leader, and enough to pass the line.</source>
            <translation>领先时，跟最近的追赶者押同一边。落后时，与领先者对着押，注码要够越过晋级线。</translation>
        </message>
        <message>
            <source>Six seats start with {chips} chips, and all bet on the same cards.</source>
            <translation>六个座位各有 {chips} 筹码，大家押同一手牌。</translation>
        </message>
        <message>
            <source>Seats bet in turn from the white button: one bet a hand, and it is final.</source>
            <translation>从白色按钮位起轮流下注，每局一注，不能更改。</translation>
        </message>
        <message>
            <source>A blue card is a secret bet, unseen until the cards are shown.</source>
            <translation>蓝色小牌是一次暗注，开牌之前别人看不到。</translation>
        </message>
        <message>
            <source>After hand {hands}, only the order of the stacks counts. {aim}.</source>
            <translation>第 {hands} 局之后，只看筹码排名。{aim}。</translation>
        </message>
        <message>
            <source>How a tournament works</source>
            <translation>比赛怎么玩</translation>
        </message>
        <message>
            <source>These chips are not money. Your bankroll is untouched.</source>
            <translation>这些筹码不是钱，不影响你的本金。</translation>
        </message>
        <message>
            <source>You finish {place}, with {chips} chips.</source>
            <translation>你以 {chips} 筹码名列{place}。</translation>
        </message>
        <message>
            <source>You have come through all three tables. Rivals: {strength}.</source>
            <translation>你连过三桌。对手：{strength}。</translation>
        </message>
        <message>
            <source>Your tournament ends here.</source>
            <translation>你的比赛到此结束。</translation>
        </message>
        <message>
            <source>Calendar</source>
            <translation>日历</translation>
        </message>
        <message>
            <source>Type the year, month and day, as in {example}</source>
            <translation>请按年、月、日输入，如 {example}</translation>
        </message>
        <message>
            <source>en_GB</source>
            <translation>zh_CN</translation>
        </message>
        <message>
            <source>All files</source>
            <translation>所有文件</translation>
        </message>
        <message>
            <source>the picture could not be saved</source>
            <translation>无法保存图片</translation>
        </message>
        <message>
            <source>OK</source>
            <translation>确定</translation>
        </message>
        <message>
            <source>Use no more than two decimal places</source>
            <translation>最多只能有两位小数</translation>
        </message>
        <message>
            <source>Type a number from {least} to {most}</source>
            <translation>请输入 {least} 至 {most} 之间的数</translation>
        </message>
        <message>
            <source>Check “{field}”. {problem}.</source>
            <translation>请检查“{field}”。{problem}。</translation>
        </message>
    </context>
</TS>
