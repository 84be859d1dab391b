#include "tests/cli/program.h"

namespace hexlens::test {

Program::Program()
{
    writeFile(path(u"test.vmod"_s), moduleBytes(plainMap("Main") + "<DiceButton name='2d6'/>"));
    writeGame(u"game.vsav"_s, {});
    writeGame(u"game.vlog"_s, {{movePiece("1", "Main;250;50", "null", "hunter2")},
                               {"CHAT*** 2d6 = 6,5 *** <Rosa>"},
                               {movePiece("2", "Main;50;350", "null", "hunter2")}});
}

void Program::writeGame(const QString& name, const QList<QList<QByteArray>>& steps) const
{
    const QList<QByteArray> setup{"MainBoardPicker\tBoard\t0\t0", "PLAYER\thunter2\tRosa\tRed",
                                  addPiece("1", "Hussars", "Main;50;50"),
                                  addPiece("2", "Spy", "Main;50;150", {{"hide;;Hide;;player:", "hunter2"}})};
    writeFile(path(name), savedGameBytes(gameText(setup, steps)));
}

std::unique_ptr<QProcess> Program::start(const QString& arguments, const QString& password) const
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(u"HEXLENS_PASSWORD"_s, password);
    environment.insert(u"XDG_RUNTIME_DIR"_s, m_folder.path());
    auto process = std::make_unique<QProcess>();
    process->setProcessEnvironment(environment);
    process->setWorkingDirectory(m_folder.path());
    process->start(QStringLiteral(HEXLENS_CLI), arguments.split(u' ', Qt::SkipEmptyParts));
    return process;
}

Run Program::run(const QString& arguments, const QByteArray& input, const QString& password) const
{
    const std::unique_ptr<QProcess> process = start(arguments, password);
    process->write(input);
    process->closeWriteChannel();
    const bool hasEnded = process->waitForFinished(-1) && process->exitStatus() == QProcess::NormalExit;
    return {hasEnded ? process->exitCode() : -1, QString::fromUtf8(process->readAllStandardOutput()),
            QString::fromUtf8(process->readAllStandardError())};
}

} // namespace hexlens::test
