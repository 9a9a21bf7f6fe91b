function ahmm_serve(implementation, requests_file, answers_file)
% AHMM_SERVE  Answer the requests of `ahmm conform` for a struct of function handles.
%
%   ahmm_serve(implementation) speaks the protocol on standard input and output.
%   ahmm_serve(implementation, 'requests.jsonl', 'answers.jsonl') answers the files of
%   `ahmm vectors` instead, which is the way in for MATLAB.
%
%   The struct has the field `convention`, optionally `families` and `precision`, and a handle
%   for each operation that it offers. An error with the identifier 'ahmm:invalid' refuses the
%   input, and one with 'ahmm:declined' declines the case.

if nargin == 1
    while true
        % fgetl(stdin) would wait for more than the one line.
        try
            line = input('', 's');
        catch
            return
        end
        fprintf('\n%s\n', answer(implementation, line));
        if exist('OCTAVE_VERSION', 'builtin')
            fflush(stdout);
        end
    end
end

lines = strsplit(strtrim(fileread(requests_file)), newline);
answers = fopen(answers_file, 'w');
if answers < 0
    error('cannot write %s', answers_file);
end
closer = onCleanup(@() fclose(answers));
for k = 1:numel(lines)
    fprintf(answers, '%s\n', answer(implementation, lines{k}));
end
end

function text = answer(implementation, line)
request = jsondecode(line);
if strcmp(request.operation, 'hello')
    text = hello(implementation);
    return
end
try
    if ~isfield(implementation, request.operation)
        error('ahmm:declined', 'not offered');
    end
    operation = implementation.(request.operation);
    values = inputs(request);
    text = sprintf('{"reply":%d,"status":"ok","results":{%s}}', ...
        request.id, results(operation(values{:})));
catch problem
    status = 'failed';
    if any(strcmp(problem.identifier, {'ahmm:invalid', 'ahmm:declined', 'ahmm:ok'}))
        status = problem.identifier(6:end);
    end
    text = sprintf('{"reply":%d,"status":"%s","message":%s}', ...
        request.id, status, jsonencode(problem.message));
end
end

function text = hello(implementation)
message = struct('reply', 0, 'protocol', 1);
message.operations = {};
names = fieldnames(implementation);
for k = 1:numel(names)
    value = implementation.(names{k});
    if isa(value, 'function_handle')
        message.operations{end + 1} = names{k};
    else
        message.(names{k}) = value;
    end
end
text = jsonencode(message);
end

function values = inputs(request)
given = request.('arguments');
names = fieldnames(given);
values = struct2cell(given);
for k = 1:numel(values)
    if any(strcmp(names{k}, {'emissions', 'sequences'}))
        % jsondecode makes a struct array of a list whose items have the same keys.
        if isstruct(values{k})
            values{k} = num2cell(values{k});
        end
        values{k} = cellfun(@unpacked, values{k}, 'UniformOutput', false);
    else
        values{k} = unpacked(values{k});
    end
end
end

function value = unpacked(item)
if ischar(item)
    value = item;
elseif isfield(item, 'family')
    value = structfun(@unpacked, item, 'UniformOutput', false);
else
    value = sscanf(sprintf('%s ', item.data{:}), '%f');
    rank = numel(item.shape);
    if rank > 1
        value = permute(reshape(value, flipud(item.shape)'), rank:-1:1);
    end
end
end

function text = results(result)
if ~isstruct(result)
    result = struct('value', result);
end
names = fieldnames(result);
parts = cell(1, numel(names));
for k = 1:numel(names)
    parts{k} = sprintf('"%s":%s', names{k}, packed(result.(names{k})));
end
text = strjoin(parts, ',');
end

function text = packed(value)
% jsonencode would write tiny numbers as 0 and infinities as null.
if ~(isnumeric(value) || islogical(value)) || ~isreal(value) || isempty(value)
    % The function did return, so this must not pass for an error of its own.
    error('ahmm:ok', 'the result is not a real number or an array of them');
end
shape = sprintf('%d,', size(value));
data = sprintf('"%.17g",', permute(double(full(value)), ndims(value):-1:1));
text = sprintf('{"shape":[%s],"data":[%s]}', shape(1:end - 1), data(1:end - 1));
end
