# Recorded from Paddle 3.3 by scripts/record.
0c24976e: no kernel
9d1bf561: no kernel
d17bcf92: no kernel
d055630c: no kernel
fd0368c4: no kernel
3e36e94b: no kernel
843008f8: [f16 6x37 any 9hj/Gy8GbRVEKu0Q8iDnMWwwyw96FZkI, f16 6x1 any K0JUQ9pAakWYSE1G]
2de7642c: [bf16 6x37 any XTpPPbU8hDxqPY890T2uPVY9Zz3yO4s5, bf16 6x1 any C0EOQDdAAkHJQOhA]
a9660330: [f32 6x37 any 4M+SPCmq+jlcsV463b8zPOBlpT1FFiU6/oupOiCqIT02Sxc6P73cOZAGnDh0oMs4, f32 6x1 any v3vXQONBj0CcltVAGTYSQUhSCUCQ8Q9B]
6a5382bf: [f64 6x37 any tQjQddwNeT8pCJvVjkV0P8DD/wKoSJg/lFzBPvIXfj+npFBnvS2NPxVfmFLpoYc/hHpgn/OzsD9XUhsAoiF3PzOGJd3dm68/OsFKWJIxej95XlMIn0CJP7aqn3wHeWI/, f64 6x1 any 0WRVZPu4HUDiblEtThMTQCMSq5K/NAhAWcEZyK0ZCUDqjDCRh00KQI98H2VyIBVA]
578ce2d9: [f32 6x37 any flNTO7e2uDz5qlA7VLsPPoIrrDzZKSs8v4YCOhYYXT2F6wc+OneZPcay8DhjXUA9, f32 6x1 any okQVQaQ7BUGf+M9AAeDHQMCX0EDB4fBA]
71f83b0b: raises
28c6faee: raises
a0efd194: [f16 6x37 any NUELO/m1BcF2QfZAfsDZLp+2dcF8QA/C, f16 6x1 any trz/////dqIhu///]
357dcd1d: [f32 6x37 any i9gQQACyMcBu/cE/BEUZwArf7b8ZkEY+CFntv9mqGUDDdF5Alvetv4tuib8tp7y/, f32 6x1 any 9hhRv9N8Ob+D99E///////TgWr//////]
825355a0: [f16 6x37 any JCwFFBsR3CikEUYI9wUJLu0NQATxDyIx, f16 6x1 any ykcqR25AIkWRRMJE]
da2e69b5: [f32 6x37 any GBK/OCmyAT5rIKc97EqkOJN/oTuALiA63gLzPKelYjvSsMg7P0PsObWU4zrI+hQ7, f32 6x1 any +37LQAAAAABEhOxA8IMLQDaoAUHTTP1A]
0912890b: [f16 6x37 any ////////////////////////////////, f16 6x1 any ////////////////]
684bdbc4: [f32 6x37 any ////////////////////////////////////////////////////////////////, f32 6x1 any ////////////////////////////////]
38cea962: [f32 6x37 any 4vlnPVLwkjknLLM6bnqLPVsfKz1Fapc8pD9cO1zIGztU/rc83Wf6Oa5UtDnPXaU6, f32 6x1 any AF3xQBkkn0CJBHhAAAAAADnxwUDqc5ZA]
e41904c8: [f16 3x1500 any bQiVHEID+gEAAAAAAACwEAEAAAAAAAAA, f16 3x1 any +kwAAFtL]
718b1841: [f32 3x1500 any I2KULjhjoDeB0Qgu1TW3J3uY+jUmktQ6Hl7UMz5uWyjuESsp01AIOtuzEDVrdRQ4, f32 3x1 any YHKkQAAAAABfdhBB]
90f83c7e: [f16 2x5x16 any 2CU8NcAutxf6HMwk6zhGNGMdyydZOXs4, f16 2x1x16 any x0XMQtU0xUAHPy9Gxka0RfVDo0FGRSs5VUe9RmVCtTvXRPFCgi2wQ0lGpUB1Q/FGGTy+PEY7BkSTQE9AS0SkOA==]
34840001: [f32 2x5x16 any d7jxOf3HLD7D99E8uPqSO2U6Ej4IcKQ9pecgP5RTmD70ocE9HymlPhpXYz6DG8Y+, f32 2x1x16 any VAHTP0T8yz8rVBFAxH4EQMTakEClPkVAW0ORQJHvmj9Ywq9AfiD5P5bFMj88UbY/kd/wPne46j/ocQ4/ALO1QGAfiUBKRAlA02kyQKr9kz/uEkU8xOn/QCTB7T7HFyFAmRC/PkImeUCGBMJAwrGvQLabjECUYphA0vW1QGkTcz8=]
28aeb6b5: [f16 4x9 any BBcpICwfIBzAN6k3hxVmET0jZTBZOGIqJBF6GCYlEy1TMQsUYC6JIEU1fS6XNgUmRR0HJHscMSmFIskU8jL4CqE4DCnWLosb, f16 4x1 any gk4PTJpJNUw=]
8556a4d3: [f32 4x9 any f5YnPnIdxD03qWM6yoZsO4lPOj6JnH47RilxPRpcGz5P6q0+aYLCPFs6MTpWlLs7gP/0PfxDmD43Sdo891hhOmyFCTqGWQY/9ocfO39rNTxQAI075xnSPFN/gzroSps96TItPegqRzuEmlU/mk1aOjsffD4kSkI7CgAtOiw7eDwGXos8RyAzP2jogzzIWLE6, f32 4x1 any 8lYxQVffjkGfqKpBIOikQQ==]
cc205005: [f16 2x5x3 any AxhGOS8ugjRIMbEuYTSJDrgi8yqMMWcqNjZJGOM5PSpDLWg53ji3HAIykzOtJOEvIyxIFY4dVikmOwEg, f16 2x1x3 any wEQ0REBBTkKGRotH]
4469d6b5: [f32 2x5x3 any DjC2PV4cJTvyf9s+81J0PkxhZT9gDKE8FR2iPaCskDzBQBA99ncuPi16qj1OgQM/QofYPku1Ezq7STI78bkAP9/ZZT7krKw6iInLPX61GzzNzak6GjKkPcViiT5BbRY+n1kBPpL75j52J1k/zeBDPmi4Pj2y/BE7, f32 2x1x3 any T5zKQPzAeEABCN1ATD3sQGfPzkBG3WVB]
270dc419: [f32 3x2 any AAAAAAAAgD8AAIA+AABAPwAAAD8AAAA/, f32 3x1 any 7HitYBFLkz4AAAAA]
5a868da2: [f16 4x9 any pTh9MGA4WTkVOm0zDTkaMHk65zoPNZQ51TsQOeA6aTqqN5w6PjtjNiY4tzsnM9Y61jmMO6M08TAMOL84hTv3OB8wTjEgN4Ey, f16 4x1 any WUUxPZdANkQ=]
02fbb1b7: [f32 4x9 any rfzLPnqfez9pYNI+s359Pq8Sez/9AJc+eCikPljPZz8wk28/VxgxP51jET8U4wk/J+kWP4N3RT+nVkY/el8dP1h+Tz+yI+Y+eVMOPyLTCz+r8c4+e6l3P+QlwD5SQVE/6TA3P++rCT/bh5Y+WLgFP9Qh4j7ExUI+whE2PyvMYD/cOxo/XgJbPznB0T46ykg/, f32 4x1 any TzaFQGebDUD2d2ZAt4kCQA==]
847e3cac: [f16 0x3 any any, f16 0x1 any any]
e0d33686: [f32 0x3 any any, f32 0x1 any any]
94be241f: raises
80247aa4: raises
0dc108f4: raises
3d56022e: raises
acfae9d8: raises
0b7dd1b9: raises
