-- Has wrk send, in turn, the addresses in a file. Arguments: the file and the method.
local addresses, sent, method = {}, 0, nil

function init(arguments)
  for line in io.lines(arguments[1]) do addresses[#addresses + 1] = line end
  method = arguments[2]
  wrk.headers["Accept-Encoding"] = "gzip, deflate"
  if method == "POST" then wrk.headers["Content-Type"] = "application/x-www-form-urlencoded" end
end

function request()
  sent = sent + 1
  local address = addresses[sent % #addresses + 1]
  if method == "GET" then return wrk.format(method, address) end
  local path, body = address:match("(.*)%?(.*)")
  return wrk.format(method, path, nil, body)
end

function done(summary)
  local errors = summary.errors
  local failed = errors.connect + errors.read + errors.write + errors.status + errors.timeout
  print(summary.requests, summary.duration, failed)
end
