# Serves a file of R functions over the protocol of `ahmm conform`.
#
#   Rscript ahmm_serve.R RESULTS ADAPTER.R
#
# RESULTS is a JSON object that names the results of each operation.
#
# The adapter gets the global environment, as it would in a session of its own. This code cannot
# see that environment, so an adapter may define `sample` or any other name of base R.

local(envir = new.env(parent = baseenv()), {
  declarations <- c(
    "convention", "families", "precision", "min_states", "library_name", "library_version"
  )

  give_up <- function(...) {
    message(...)
    quit(status = 1)
  }

  signalling <- function(status) {
    function(...) stop(errorCondition(paste0(c(...), collapse = ""), class = status))
  }

  described <- function(problem) {
    call <- conditionCall(problem)
    place <- if (is.call(call) && is.name(call[[1]])) sprintf("(in %s)", as.character(call[[1]]))
    iconv(paste(c(conditionMessage(problem), place), collapse = " "), to = "UTF-8", sub = "?")
  }

  hello <- function(operations) {
    defined <- as.list(globalenv())
    if (is.null(defined[["convention"]])) {
      give_up('Set convention <- "row" or "column" in the file: whichever sums to 1.')
    }
    declared <- defined[intersect(declarations, names(defined))]
    version <- declared[["library_version"]]
    name <- declared[["library_name"]]
    if (is.null(version) && !is.null(name)) {
      version <- tryCatch(getNamespaceVersion(name), error = function(problem) NULL)
    }
    if (!is.null(version)) declared$library_version <- as.character(version)
    if (!is.null(declared[["families"]])) declared$families <- as.list(unname(declared$families))
    offered <- as.list(intersect(operations, names(Filter(is.function, defined))))
    runtime <- list(R = as.character(getRversion()))
    c(list(protocol = 1, operations = offered, environment = runtime), declared)
  }

  numbers <- function(text) {
    # as.numeric() can miss the last bit; jsonlite reads with the C library, which does not.
    finite <- !text %in% c("nan", "inf", "-inf")
    values <- numeric(length(text))
    values[!finite] <- as.numeric(text[!finite])
    listed <- paste0("[", paste(text[finite], collapse = ","), "]")
    values[finite] <- as.numeric(unlist(jsonlite::parse_json(listed)))
    values
  }

  unpacked <- function(item) {
    if (is.character(item)) return(item)
    if (is.null(item[["shape"]])) return(lapply(item, unpacked))
    values <- numbers(unlist(item$data))
    whole <- !is.null(item$dtype) && all(abs(values) <= .Machine$integer.max)
    if (whole) values <- as.integer(values)
    shape <- unlist(item$shape)
    if (length(shape) > 1) aperm(array(values, rev(shape))) else values
  }

  packed <- function(value) {
    if (is.data.frame(value) || isS4(value)) value <- as.matrix(value)
    if (is.complex(value) && isTRUE(all(abs(Im(value)) < 100 * .Machine$double.eps))) {
      value <- Re(value)
    }
    if (!(is.numeric(value) || is.logical(value)) || !length(value)) {
      signalling("ahmm_empty")("the result is not a real number or an array of them")
    }
    shape <- if (is.null(dim(value))) length(value) else dim(value)
    values <- as.double(aperm(array(value, shape)))
    # JSON's own numbers would lose digits, and the protocol has no NA.
    list(shape = I(shape), data = I(ifelse(is.na(values), "nan", sprintf("%.17g", values))))
  }

  answer <- function(request, parts) {
    arguments <- unname(lapply(request$arguments, unpacked))
    unanswered <- function(status) {
      function(problem) list(status = status, message = described(problem))
    }
    tryCatch(
      {
        if (!exists(request$operation, globalenv(), inherits = FALSE)) {
          signalling("ahmm_declined")("not offered")
        }
        result <- do.call(request$operation, arguments, envir = globalenv())
        if (identical(parts, "value")) result <- list(value = result)
        given <- lapply(as.list(result)[intersect(parts, names(result))], packed)
        if (!length(given)) signalling("ahmm_empty")("the result lacks ", toString(parts))
        list(status = "ok", results = given)
      },
      ahmm_empty = unanswered("ok"),
      ahmm_invalid = unanswered("invalid"),
      ahmm_declined = unanswered("declined"),
      error = unanswered("failed")
    )
  }

  if (!requireNamespace("jsonlite", quietly = TRUE)) {
    give_up('R needs the package jsonlite: install.packages("jsonlite")')
  }
  words <- commandArgs(trailingOnly = TRUE)
  results <- lapply(jsonlite::parse_json(words[1]), unlist)
  attach(
    list(refuse = signalling("ahmm_invalid"), decline = signalling("ahmm_declined")),
    name = "ahmm"
  )
  tryCatch(
    source(words[2], chdir = TRUE),
    error = function(problem) give_up(described(problem))
  )
  requests <- file("stdin", "r")
  while (length(line <- readLines(requests, 1))) {
    request <- jsonlite::parse_json(line)
    reply <- if (request$operation == "hello") {
      hello(names(results))
    } else {
      answer(request, results[[request$operation]])
    }
    # An error inside sink() ... sink() would leave the reply diverted.
    while (sink.number()) sink()
    cat("\n", jsonlite::toJSON(c(reply = request$id, reply), auto_unbox = TRUE), "\n", sep = "")
    flush(stdout())
  }
})
