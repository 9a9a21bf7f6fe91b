library(HiddenMarkov)

# The chain alternates, so it cannot end in state 1.
model <- dthmm(c(0, 1), matrix(c(0, 1, 1, 0), 2), c(1, 0), "norm", list(mean = 0:1, sd = c(1, 1)))
cat(tryCatch(Viterbi(model), error = conditionMessage), "in place of", 1:2, "\n")
