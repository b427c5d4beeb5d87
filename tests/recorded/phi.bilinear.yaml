# Recorded from Paddle 3.3 by scripts/record.
34d6ff42: no kernel
cdf13362: no kernel
0ca5cbff: no kernel
76915902: no kernel
486dc172: no kernel
fa6316f1: no kernel
85703fc9: [f16 2x4 any xVGtznZNDsZNU3rWrVNG0w==]
1c83f41b: [bf16 2x4 any GEFewgFBFUIJQqBBTcKLwg==]
bb8ca7b9: [f32 2x4 any b1rfQS1ipcHnO4O/07gSvlXjOEG6F+m/9WXBwGNC6EA=]
0982703a: [f64 2x4 any P325bn2nM8CbdsNA09gyQCLnrRrsEUBAiD2cNyZUQ0DWUNzxRCknwPby3IsIkiXATO+kKuj0NsBRS55+nts0QA==]
d994411c: [f32 2x4 any AwiCPkQk2sHg3HTB5e4fwaSXgUF7CuZAgbo8QACgGUE=]
602a5ce4: [f16 2x4 any /////////////////////w==]
a48c2709: [f32 2x4 any //////////////////////////////////////////8=]
3fd733d5: no kernel
910a900d: [f16 6x3 any r1BwUbRQ6swgTQxTn8xdU81HMtCgzkTS21ORUu9UJlLIUIpU]
dc8aaad9: [f32 6x3 any H57wwNgbWsA3mG/ByNqnwVUbi8GGAJhAA3dHvtF8CUEWzm5AYl/UQPnoZz+HExpATxObwVBASsHZ+2M/x/cTQS8aw8IFGqvA]
02447cba: no kernel
5aa3e193: raises
a74afaf6: raises
9bb26692: no kernel
356fc54a: raises
78efff9e: raises
f13c1977: no kernel
5fe1baaf: raises
1261807b: raises
