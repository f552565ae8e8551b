/* Itai-Rodeh on N processes with two tags, all initiating, over FIFO channels.
   For the reduction, each channel has one declared reader and writer, only an election touches a global,
   and variables are cleared once they are dead. */

#define PASSIVE 0
#define DRAW if :: mine = 1 :: mine = 2 fi; to!mine, 0, 1

chan link[N] = [N] of { byte, bit, byte };
byte leaders;

proctype process(chan from, to) {
  byte mine, tag, hops;
  bit tie;
  xr from;
  xs to;
  atomic { DRAW };
end:
  do
  :: atomic {
       from?tag, tie, hops;
       if
       :: mine == PASSIVE || tag < mine -> mine = PASSIVE; to!tag, tie, hops + 1
       :: mine != PASSIVE && tag > mine
       :: tag == mine && hops < N -> to!tag, 1, hops + 1
       :: tag == mine && hops == N && tie -> DRAW
       :: tag == mine && hops == N && !tie -> break
       fi;
       tag = 0; tie = 0; hops = 0
     }
  od;
  atomic { leaders++; assert(leaders == 1); tag = 0; hops = 0 };
  goto end
}

init {
  byte at;
  atomic {
    do
    :: at < N -> run process(link[at], link[(at + 1) % N]); at++
    :: else -> break
    od
  }
  timeout -> assert(leaders == 1)
}
