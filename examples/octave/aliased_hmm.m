function implementation = aliased_hmm()
% ALIASED_HMM  The paper's algebra, with its errata corrected, for GNU Octave or MATLAB.
%
%   Test it with:  ahmm conform examples/octave/aliased_hmm.m
%
%   Rows of a transition matrix sum to 1 here, as is usual in MATLAB. The paper's A is P'.

implementation.convention = 'row';
implementation.families = {'gaussian'};
implementation.stationary = @stationary;
implementation.decompose = @decompose;
implementation.is_minimal = @is_minimal;
implementation.transform = @transform;
implementation.is_feasible = @is_feasible;
implementation.is_identifiable = @is_identifiable;
implementation.kernel = @kernel;
implementation.population_moments = @population_moments;
implementation.residuals = @residuals;
end

function value = small()
value = 1e-9;
end

function n = states(P)
n = size(P, 1);
if size(P, 2) ~= n || ~all(P(:) >= 0) || any(abs(sum(P, 2) - 1) > small())
    error('ahmm:invalid', 'the transition matrix is not stochastic');
end
end

function p = stationary(P)
n = states(P);
balance = eye(n) - P' + ones(n);
if rank(balance) < n
    error('ahmm:invalid', 'the stationary distribution is not unique');
end
p = balance \ ones(n, 1);
end

function parts = decompose(P)
% Lemma 1.
p = stationary(P);
n = numel(p);
beta = p(n - 1) / (p(n - 1) + p(n));
B = blkdiag(eye(n - 2), [1, 1]);
C = blkdiag(eye(n - 2), [beta; 1 - beta]);
b = [zeros(n - 2, 1); 1; -1];
c = [zeros(n - 2, 1); 1 - beta; -beta];
A = P';
parts = struct('beta', beta, 'merged', (B * A * C)', 'delta_out', B * A * b, ...
    'delta_in', c' * A * C, 'kappa', c' * A * b);
end

function verdict = is_minimal(P, initial)
% Theorem 1.
parts = decompose(P);
tilt = initial(end - 1) - parts.beta * (initial(end - 1) + initial(end));
verdict = any(abs(parts.delta_out) > small()) && any(abs([tilt, parts.delta_in]) > small());
end

function Q = transform(P, x, y)
% Equation (9).
if x == y
    error('ahmm:invalid', 'S is singular');
end
S = blkdiag(eye(states(P) - 2), [x, y; 1 - x, 1 - y]);
Q = (S \ (P' * S))';
end

function verdict = is_feasible(P, x, y)
% Equation (10).
verdict = x > y && all(all(transform(P, x, y) >= -small()));
end

function verdict = is_identifiable(P)
% Algorithm 1. Each zero of A allows the steps s from (1, 0) with normal * s >= 0.
n = states(P);
out = P(n - 1:n, 1:n - 2)' > 0;
in = P(1:n - 2, n - 1:n) > 0;
a = P(n - 1, n - 1);
b = P(n, n - 1);
c = P(n - 1, n);
d = P(n, n);
% A block that is a multiple of the identity gives only zero normals, though the printed
% Table 3 constrains it.
rules = [
    any(~out(:, 1) & out(:, 2)), -1, 0
    any(out(:, 1) & ~out(:, 2)), 0, 1
    any(in(:, 1) & ~in(:, 2)), 1, 0
    any(~in(:, 1) & in(:, 2)), 0, -1
    a == 0, -b, -c
    d == 0, b, c
    c == 0, a - d, 0
    b == 0, 0, a - d
    c == 0 && a == d, b, 0
    c == 0 && a == d, -b, 0
    b == 0 && a == d, 0, c
    b == 0 && a == d, 0, -c];
steps = eye(2);
if b * c > 0
    steps(:, 3) = [c; -b];
end
slopes = rules(rules(:, 1) > 0, 2:3) * [steps, -steps];
verdict = is_minimal(P, stationary(P)) && all(any(slopes < -small(), 1));
end

function K = kernel(emissions)
% Equation (1).
means = cellfun(@(emission) emission.mean, emissions(:));
variances = cellfun(@(emission) emission.sd ^ 2, emissions(:));
spread = variances + variances';
K = exp(-(means - means') .^ 2 ./ (2 * spread)) ./ sqrt(2 * pi * spread);
end

function moments = population_moments(P, emissions)
% Equations (14) and (15).
p = stationary(P);
A = P';
m = numel(p) - 1;
K = kernel(emissions);
seen = K(1:m, :);
start = diag(p) * seen';
moments = struct('pairs', zeros(3, m, m), 'triples', zeros(m, m, m));
for t = 1:3
    moments.pairs(t, :, :) = seen * A ^ t * start;
end
for c = 1:m
    moments.triples(c, :, :) = seen * A * diag(seen(c, :)) * A * start;
end
end

function result = residuals(K, weights, pairs, triples)
% Equations (16) to (20).
m = numel(weights);
free = @(moments, k) (K \ reshape(moments(k, :, :), m, m) / K) / diag(weights);
M1 = free(pairs, 1);
M2 = free(pairs, 2);
result.R2 = M2 - M1 ^ 2;
result.R3 = free(pairs, 3) - M2 * M1 - M1 * M2 + M1 ^ 3;
result.F = zeros(m, m, m);
for c = 1:m
    result.F(c, :, :) = free(triples, c) - M1 * diag(K(:, c)) * M1;
end
result.sigma = norm(result.R2);
end
