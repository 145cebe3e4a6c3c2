from judge.judging.results import Trial

Failure = Trial
