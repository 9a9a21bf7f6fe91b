library(HiddenMarkov)

model <- dthmm(0, matrix(0.5, 2, 2), c(0.5, 0.5), "norm", list(mean = 0:1, sd = c(1, 1)))
cat(tryCatch(Viterbi(model), error = conditionMessage), "in place of", 1, "\n")
