/* Chang-Roberts on N processes with ascending ids, all initiating, over FIFO channels.
   For the reduction, each channel has one declared reader and writer, and only an election touches a global.
   PLAIN leaves out what only the reduction needs. */

#ifdef PLAIN
#define STEP d_step
#define ELECT leaders++; assert(leaders == 1)
#else
#define STEP atomic
#define ELECT break
#endif

chan link[N] = [N] of { byte };
byte leaders;

proctype process(chan from, to; byte id) {
  byte received, smallest = id;
  xr from;
  xs to;
  to!id;
end:
  do
  :: STEP {
       from?received;
       if
       :: received < id -> smallest = (received < smallest -> received : smallest); to!received
       :: received == id -> ELECT
       :: else
       fi;
       received = 0
     }
  od;
#ifndef PLAIN
  atomic { leaders++; assert(leaders == 1); received = 0 };
  goto end
#endif
}

init {
  byte at;
  atomic {
    do
    :: at < N -> run process(link[at], link[(at + 1) % N], at + 1); at++
    :: else -> break
    od
  }
#ifndef PLAIN
  timeout -> assert(leaders == 1)
#endif
}
