#pragma once

#include <QIODevice>
#include <QString>

#include <chrono>
#include <mutex>

namespace hexlens {

/// Standard error: messages and, on a terminal, a last line that shows how far the work is.
/// Any thread may use it.
class StatusLine {
public:
    StatusLine(QIODevice& device, bool isTerminal) : m_device(&device), m_isTerminal(isTerminal) {}

    void say(const QString& message);

    /// For the next `draw`. A share of 0 is one that is not known.
    void setTask(const QString& task, double share);
    /// Wipes the line. Nothing is drawn until there is a task again.
    void endTask();
    /// A short run draws nothing.
    void draw(std::chrono::milliseconds sinceStart);

private:
    void replaceLine(const QString& line);

    std::mutex m_mutex;
    QIODevice* m_device;
    bool m_isTerminal;
    QString m_task;
    double m_share = 0;
    QString m_shown;
};

} // namespace hexlens
