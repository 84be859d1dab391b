#include "core/render/module_pictures.h"
#include "tests/fuzz/target.h"

#include <QDir>
#include <QGuiApplication>
#include <QRandomGenerator>

#include <cstring>
#include <ranges>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

namespace hexlens::fuzz {
namespace {

/// Makes the target that the program's first argument names, or lists the names and ends the program.
std::unique_ptr<Target> targetByArguments()
{
    const QStringList arguments = QGuiApplication::arguments();
    const std::map<QString, TargetMaker> targets = allTargets();
    const auto maker = targets.find(arguments.value(1));
    if (maker == targets.end()) {
        for (const QString& name : targets | std::views::keys)
            QTextStream(stdout) << name << '\n';
        std::exit(arguments.size() == 1 ? 0 : 2);
    }
    std::unique_ptr<Target> target = maker->second();
    if (QFileInfo(arguments.value(2)).isDir()) {
        for (int count = 0; const QByteArray& seed : target->seeds())
            test::writeFile(QDir(arguments[2]).filePath(u"seed-%1"_s.arg(++count)), seed);
    }
    return target;
}

const Target& chosenTarget()
{
    static const std::unique_ptr<Target> target = targetByArguments();
    return *target;
}

/// Puts an extreme value in place of one field. Changing single bytes seldom finds those.
QByteArray withOddField(QByteArray text, QRandomGenerator& dice)
{
    static const QList<QByteArray> values = seedLines(u"values.txt"_s) << QByteArray();
    const auto endsField = [&](qsizetype at) {
        return QByteArrayView(";,:/|\\\t\n\033\"<>(){}[]").contains(text[at]);
    };
    qsizetype start = dice.bounded(text.size());
    if (const qsizetype quote = text.indexOf("=\"", start); quote >= 0 && dice.bounded(2) == 0)
        start = quote + 2;
    for (const bool wantsDigit = dice.bounded(2) == 0;
         wantsDigit && start < text.size() && !QChar::isDigit(static_cast<uchar>(text[start]));)
        ++start;
    qsizetype end = start;
    while (start > 0 && !endsField(start - 1))
        --start;
    while (end < text.size() && !endsField(end))
        ++end;
    return text.replace(start, end - start, values[dice.bounded(values.size())]);
}

} // namespace
} // namespace hexlens::fuzz

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room,
                                               unsigned seed)
{
    QRandomGenerator dice(seed);
    if (size == 0 || dice.bounded(2) == 0)
        return LLVMFuzzerMutate(data, size, room);
    QByteArray text(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    for (int left = dice.bounded(1, 5); left > 0 && !text.isEmpty(); --left)
        text = hexlens::fuzz::withOddField(text, dice).left(static_cast<qsizetype>(room));
    std::memcpy(data, text.constData(), text.size());
    return text.size();
}

/// `hexlens-fuzz TARGET FOLDER [OPTION...]` adds the seeds to the folder and fuzzes from there. With
/// files in place of the folder, it runs each once.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    static const hexlens::test::Isolation isolation;
    static int argumentCount = *argc;
    // It is never destroyed, since libFuzzer ends the program by exit(), which takes Qt's globals first.
    [[maybe_unused]] static const auto* const application = new QGuiApplication(argumentCount, *argv);
    hexlens::prepareImageReading();
    hexlens::fuzz::chosenTarget();
    // The rest is for libFuzzer.
    --*argc;
    std::swap((*argv)[0], (*argv)[1]);
    ++*argv;
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    hexlens::fuzz::chosenTarget().run({reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
