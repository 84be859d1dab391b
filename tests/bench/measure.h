#pragma once

#include <QString>

#include <functional>
#include <vector>

namespace hexlens::bench {

/// Processor time, in milliseconds, of this program and of the programs that it waited for.
double cpuMilliseconds(const std::function<void()>& work);
double wallMilliseconds(const std::function<void()>& work);
double percentile(std::vector<double> samples, double share);
/// The bytes that are allocated now.
double heapBytes();

/// Prints a figure beside its baseline, and their ratio beside the bar that it should stay under.
void report(const QString& what, double ours, const QString& baseline, double theirs, const QString& unit,
            double bar);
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

} // namespace hexlens::bench
