# Fits debates.csv with lmerTest, and writes fits.csv. Run it in this folder: Rscript fit.R
# The stored numbers are from R 4.5.3, lme4 2.0.6 and lmerTest 3.2.1.
suppressMessages(library(lmerTest))

# A row for each member, and its share of each debate. "a+b" is two personas of one group.
shares <- function(cells) {
  seated <- strsplit(cells, "+", fixed = TRUE)
  members <- unique(unlist(seated))
  sapply(seated, function(names) (members %in% names) / length(names))
}

# value ~ 1 + (1 | source) + ..., by REML. A formula cannot give a debate two members of one
# source, so lme4's own steps are called with the shares in place of its indicators.
fit <- function(value, sources) {
  data <- data.frame(value, lapply(sources, function(z) factor(rep_len(seq_len(nrow(z)), ncol(z)))))
  terms <- sprintf("(1 | %s)", names(sources))
  parts <- lFormula(reformulate(terms, "value"), data)
  parts$reTrms$Zt <- Matrix(do.call(rbind, sources[names(parts$reTrms$cnms)]), sparse = TRUE)
  deviance <- do.call(mkLmerDevfun, parts)
  model <- mkMerMod(environment(deviance), optimizeLmer(deviance), parts$reTrms, parts$fr)
  found <- contest1D(lmerTest:::as_lmerModLT(model, deviance), 1, confint = TRUE)
  setNames(found[c("Estimate", "Std. Error", "df", "lower", "upper")],
           c("mean", "error", "freedom", "low", "high"))
}

debates <- na.omit(read.csv("debates.csv"))
fits <- NULL
for (design in unique(debates$design)) {
  rows <- debates[debates$design == design, ]
  seated <- Filter(function(cells) length(unique(cells)) > 1, rows[c("republican", "democrat", "model")])
  # Two groups that come round in step are one source.
  seated <- seated[!duplicated(lapply(seated, function(cells) match(cells, cells)))]
  fits <- rbind(fits, cbind(design, signif(fit(rows$value, lapply(seated, shares)), 6)))
}
write.csv(fits, "fits.csv", row.names = FALSE, quote = FALSE)
