library(HiddenMarkov)

start <- dthmm(-1:1, matrix(0.5, 2, 2), c(0.5, 0.5), "norm", list(mean = c(0, 1000), sd = c(1, 1)))
means <- BaumWelch(start, bwcontrol(maxiter = 1, prt = FALSE))$pm$mean
cat(if (anyNA(means)) "NaN" else "a number", "in place of a number\n")
