#pragma once

#include <QStringList>

#include <functional>
#include <optional>
#include <vector>

namespace hexlens::bench {

/// Processor time, in milliseconds, of this program and of the programs that it waited for.
double cpuMilliseconds(const std::function<void()>& work);
double wallMilliseconds(const std::function<void()>& work);
double percentile(std::vector<double> samples, double share);
/// The bytes that are allocated now.
double heapBytes();

struct RunCost {
    double milliseconds; ///< of the processor
    double mebibytes;    ///< resident, at the most
    double waited;       ///< milliseconds by the clock
};
/// Runs a program in a folder, and throws its output away.
RunCost costOfRun(const QString& program, const QString& folder, const QStringList& arguments);

/// Prints a figure beside a baseline that this run has measured too, and their ratio beside the bar that it
/// should stay under.
void report(const QString& what, double ours, const QString& baseline, double theirs, const QString& unit,
            double bar);
/// Prints a time beside what a user can bear, which is no ratio.
void reportTime(const QString& what, double milliseconds, const QString& limit, double limitMilliseconds);
/// One of the programs of this build.
QString programPath(const QString& name);
/// The same of the build in the folder that `HEXLENS_BASELINE` names, if it does.
std::optional<QString> baselinePath(const QString& name);
void reportSkipped(const QString& what);

void benchStarting();
void benchOpening();
void benchSaving();
void benchViewing();
void benchGrowth();
void benchPauses();
void benchSeeking();
void benchLos();
void benchPlaying();
void benchLive();
void benchDesigning();
void benchSecrets();
void benchVerbs();
void benchEndurance();

} // namespace hexlens::bench
