library(HiddenMarkov)

outputs <- list(mean = c(0, 50), sd = c(1, 1))
# An outlier; then a state that the first output all but rules out, and the others need.
for (y in list(c(100, 50, 50), c(0, 50, 50))) {
  model <- dthmm(y, diag(2), c(0.5, 0.5), "norm", outputs)
  cat(logLik(model), "in place of", log(0.5) + sum(dnorm(y, 50, log = TRUE)), "\n")
  logs <- forward(y, diag(2), c(0.5, 0.5), "norm", outputs)[3, ]
  cat(plogis(logs[2] - logs[1]), "in place of", 1, "\n")
  cat(Estep(y, diag(2), c(0.5, 0.5), "norm", outputs)$u[3, 2], "in place of", 1, "\n")
}
