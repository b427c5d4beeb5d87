# Recorded from Paddle 3.3 by scripts/record.
e37563e1: no kernel
7f0a57bf: no kernel
daad0c36: no kernel
37c95ce9: no kernel
fecec6e9: no kernel
9938ee0b: no kernel
608b450a: [f16 2x3 any D8Uovt3Eiq6GQKe6, f16 2x3 any 50hbQCRLaUooRkBA, f16 2x3 any 60eLPJhI2jGdwdk4]
fdadd337: [bf16 2x3 any JkCowITAPL6sQOy/, bf16 2x3 any XUABQTZAu0DlP+ZA, bf16 2x3 any G8DvQF5AZD5mwB5A]
a98cdf0a: [f32 2x3 any gT2LwBMPVkBrxxg/cTwbQLomOr+BCYLA, f32 2x3 any QL0aQaONkkDVEnxB7PHkQOQJyED27ow/, f32 2x3 any MILYQDkMZcBSmpe/yJxPwCq2aD/ecghA]
ce7af7e8: no kernel
5c0adde6: [f32 2x3 any 0Pt7QCE41L+Vo5DAUPiuQJoG+b/rLilA, f32 2x3 any HjsWQZpaSkE+sspAelJrQcBuf0Bqr7lA, f32 2x3 any gAjBwH+tPEBsA7ZAO8Enweu/+D85xUvA]
bc402515: [f16 2x3 any kMChwGswKMCHugAA, f16 2x3 any EEplRZ1G8UqHQDJE, f16 2x3 any eURgQmy5X0R0PFUt]
f140fcde: [f32 2x3 any /CwfwKrxsr/9JTPAvYbXP4Fwtz/a6+C/, f32 2x3 any 2y+NQULIuUAJzS1APlg4QGWfPUEkbJxA, f32 2x3 any lCy3QJzKC0BwnDNAdeT2v2zgPcA4UhxA]
3b163d8c: [f16 2x3 any kbz3O3I9TTRLOx04, f16 2x3 any eEtnSEZLRklKQOpJ, f16 2x3 any okV3xK7G+LzOwtrA]
7616e447: [f32 2x3 any iHFcPzy42T6ygvS+0KDTPfTem773s4m/, f32 2x3 any XlLbPwXnWEEuS25AwGSJQOt0GUFW4Q5B, f32 2x3 any AWdJwAy/A8DUW/I/AInVvlo+sT/2tppA]
d087c45b: no kernel
570f2997: no kernel
15f7b912: [f16 2x3 any AAAAAIHAf0GquwAA, f16 2x3 any 9ENmQ+RHkD45RAB8, f16 2x3 any AAAAAFRCCr/gO///]
b3368771: [f32 2x3 any AAAAAAAAAAAPyxrAk6wCQJebhr8AAAAA, f32 2x3 any 7/RuP33Y4j8M0cBAxw1SQPOqX0AAAIB/, f32 2x3 any AAAAAAAAAAAi/D1Af7zsvymkez//////]
c18852f7: [f16 2051 any 4T+MPLZEKkG5P8pBzqzyxfrEe7M/OCFA, f16 2051 any OUDiRWpGNExNR41E50omPPE8wEhFQxRG, f16 2051 any ub2DvfjFS8U3wS3CdjANQohBxDUMuBjB]
088fc8f7: [f32 2051 any ucIUQAvb97wGPUU/8LkJP0wz1r48cIg/LxiOwGLxN8COVxI/UFHUvmt6J8BK4jPA, f32 2051 any 0OG1QPgMsUAucv1APGfuQI+EF0G0nWxBYJAXQUzjfkHFj71ASmbNQNDokEB9yopB, f32 2051 any ClQxwFjAET1qxYq/DPY7v1zKJD/ZKwPAAKvaQP2Kt0ACFzK/VnoGP48yMkAkULtA]
0fa39b15: [f16 2x3 any AAAAAC45AAChQRY9, f16 2x3 any Djl+RIJAeUlxSgtE, f16 2x3 any PrpiOXHBsz4TxhPD]
d0abd926: [f32 2x3 any AAAAAAAAAAChcok/AAAAAAAAAABY+Q5A, f32 2x3 any F1I2QPVqRkAixYtAzjKOQdGowEA0hfxA, f32 2x3 any fBSVPu5s67+hCVTAF0vBP/qw+r++pp/A]
feac819a: raises
37ab1b9a: raises
