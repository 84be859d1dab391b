#include "app/cli/status_line.h"

#include "core/base/text.h"
#include "core/operations/text_table.h"

namespace hexlens {
namespace {

QString progressText(const QString& task, double share, std::chrono::seconds elapsed)
{
    constexpr int longestTask = 45; // a line that wraps cannot be wiped
    constexpr int barLength = 16;
    QString text = u"%1:%2  "_s.arg(elapsed.count() / 60).arg(elapsed.count() % 60, 2, 10, QChar(u'0'))
                   + printable(task).left(longestTask);
    if (share > 0)
        text += u"  [%1] %2%"_s.arg(QString(qRound(share * barLength), u'#').leftJustified(barLength, u'.'),
                                    QString::number(qRound(share * 100)));
    return text;
}

} // namespace

void StatusLine::say(const QString& message)
{
    const std::scoped_lock lock(m_mutex);
    replaceLine({});
    m_device->write("hexlens-cli: " + printable(message).toUtf8() + '\n');
}

void StatusLine::setTask(const QString& task, double share)
{
    const std::scoped_lock lock(m_mutex);
    m_task = task;
    m_share = std::clamp(share, 0.0, 1.0);
}

void StatusLine::endTask()
{
    const std::scoped_lock lock(m_mutex);
    m_task.clear();
    replaceLine({});
}

void StatusLine::draw(std::chrono::milliseconds sinceStart)
{
    constexpr std::chrono::milliseconds shortRun(500);
    const std::scoped_lock lock(m_mutex);
    if (m_isTerminal && !m_task.isEmpty() && sinceStart >= shortRun)
        replaceLine(progressText(m_task, m_share, std::chrono::floor<std::chrono::seconds>(sinceStart)));
}

void StatusLine::replaceLine(const QString& line)
{
    if (line == m_shown)
        return;
    // Spaces wipe the old text on any terminal. The cursor goes back, so that an echoed ^C is wiped too.
    m_device->write('\r' + line.leftJustified(m_shown.size()).toUtf8() + '\r');
    m_shown = line;
}

} // namespace hexlens
