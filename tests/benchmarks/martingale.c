/* The baseline: a plain Martingale on Banker at the classic table.
   usage: martingale TRIPS ROUNDS BANKROLL_DOLLARS; prints rounds bet, cents wagered, net cents, trips ruined. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { CARDS = 416, CUT = 14, UNIT = 10, MINIMUM = 5, MAXIMUM = 5000 };

static uint64_t state[4] = {0x9E3779B97F4A7C15u, 0xBF58476D1CE4E5B9u, 0x94D049BB133111EBu, 1};
static uint8_t shoe[CARDS + 6], used[10][10][10][10];
static int8_t banker_wins[10][10][10][10];

static uint64_t rotated(uint64_t x, int by) { return x << by | x >> (64 - by); }

/* xoshiro256++ */
static uint64_t next_random(void) {
    uint64_t result = rotated(state[0] + state[3], 23) + state[0], shifted = state[1] << 17;
    state[2] ^= state[0];
    state[3] ^= state[1];
    state[1] ^= state[2];
    state[0] ^= state[3];
    state[2] ^= shifted;
    state[3] = rotated(state[3], 45);
    return result;
}

/* Fisher-Yates. Returns the position after the burn. */
static int shuffle(void) {
    for (int i = CARDS - 1; i > 0; i--) {
        int j = (int)((next_random() >> 32) * (uint64_t)(i + 1) >> 32);
        uint8_t card = shoe[i];
        shoe[i] = shoe[j];
        shoe[j] = card;
    }
    return 1 + (shoe[0] ? shoe[0] : 10);
}

static void tabulate(void) {
    static const int against[8] = {0x3FF, 0x3FF, 0x3FF, 0x2FF, 0x0FC, 0x0F0, 0x0C0, 0};
    for (int n = 0; n < 10000; n++) {
        int p = n / 1000, b = n / 100 % 10, fifth = n / 10 % 10, sixth = n % 10;
        int player = p, banker = b, cards = 4;
        if (p < 8 && b < 8) {
            if (p <= 5) {
                player = (p + fifth) % 10, cards++;
                if (against[b] >> fifth & 1) banker = (b + sixth) % 10, cards++;
            } else if (b <= 5) {
                banker = (b + fifth) % 10, cards++;
            }
        }
        used[p][b][fifth][sixth] = (uint8_t)cards;
        banker_wins[p][b][fifth][sixth] = (int8_t)((banker > player) - (banker < player));
    }
}

int main(int count, char **arguments) {
    if (count != 4) return 2;
    long long trips = atoll(arguments[1]), rounds = atoll(arguments[2]), start = atoll(arguments[3]) * 100;
    long long bet = 0, wagered = 0, net = 0, ruined = 0;
    static const int cents_a_dollar[3] = {-100, 0, 95};
    tabulate();
    for (int i = 0; i < CARDS; i++) shoe[i] = (uint8_t)(i % 13 < 10 ? i % 13 : 0);
    for (long long trip = 0; trip < trips; trip++) {
        long long bankroll = start, wanted = UNIT;
        int position = 0, finished = 1;
        for (long long round = 0; round < rounds && bankroll >= MINIMUM * 100; round++) {
            if (finished) position = shuffle();
            finished = position > CARDS - CUT;
            const uint8_t *c = shoe + position;
            int p = (c[0] + c[2]) % 10, b = (c[1] + c[3]) % 10, result = banker_wins[p][b][c[4]][c[5]];
            position += used[p][b][c[4]][c[5]];
            long long stake = wanted < bankroll / 100 ? wanted : bankroll / 100;
            long long next[3] = {wanted * 2 < MAXIMUM ? wanted * 2 : MAXIMUM, wanted, UNIT};
            bankroll += stake * cents_a_dollar[result + 1];
            wanted = next[result + 1];
            bet++, wagered += stake * 100;
        }
        net += bankroll - start;
        ruined += bankroll < MINIMUM * 100;
    }
    printf("%lld %lld %lld %lld\n", bet, wagered, net, ruined);
    return 0;
}
