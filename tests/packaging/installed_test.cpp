#include "tests/support/test.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

namespace hexlens::test {

/// What `cmake --install` leaves, used from a folder of its own.
class InstalledTest : public QObject {
    Q_OBJECT

    QString installed(const QString& path) const { return m_prefix.filePath(path); }
    QString textOf(const QString& path) const { return QString::fromUtf8(readFile(installed(path))); }

    void start(QProcess& process, const QString& program, const QStringList& arguments) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"QT_LOGGING_RULES"_s, u"hexlens.timing=true"_s);
        environment.insert(u"QT_FORCE_STDERR_LOGGING"_s, u"1"_s);
        environment.remove(u"DESTDIR"_s);
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_elsewhere.path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(program, arguments);
    }

    /// Empty if the program fails.
    QString outputOf(const QString& program, const QStringList& arguments) const
    {
        QProcess process;
        start(process, program, arguments);
        const bool hasEnded = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
        QString output = QString::fromUtf8(process.readAll());
        if (hasEnded && process.exitCode() == 0)
            return output;
        qWarning().noquote() << output;
        return {};
    }

    static QStringList matches(const QString& pattern, const QString& text)
    {
        QStringList found;
        for (const QRegularExpressionMatch& match :
             QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
            found.append(match.captured(1));
        return found;
    }

    QStringList optionsInHelp(const QString& program, const QStringList& verb) const
    {
        QStringList options =
            matches(u"^  (?:-., )?--([a-z0-9.-]+)"_s,
                    outputOf(installed("bin/"_L1 + program), verb + QStringList{u"--help"_s}));
        options.removeAll(u"help-all"_s); // Qt's own
        options.sort();
        return options;
    }

    QStringList verbs() const
    {
        return matches(u"^  ([a-z-]+)  "_s, outputOf(installed(u"bin/hexlens-cli"_s), {u"--help"_s}));
    }

    /// The words that bash offers for the last of `words`. Stand-ins replace the package bash-completion.
    QStringList offered(const QStringList& words) const
    {
        const QString script = u"source \"$0\"; typed=(\"$@\"); _filedir() { COMPREPLY=(\"files$1\"); };"
                               u"_init_completion() { words=(\"${typed[@]}\"); cword=$((${#words[@]} - 1));"
                               u" cur=${words[cword]}; prev=${words[cword - 1]}; };"
                               u"_${1//-/_}; echo \"${COMPREPLY[@]}\""_s;
        const QString file = installed("share/bash-completion/completions/"_L1 + words.first());
        return outputOf(u"bash"_s, QStringList{u"-c"_s, script, file} + words)
            .simplified()
            .split(u' ', Qt::SkipEmptyParts);
    }

    bool has(const QString& folder) const { return QFileInfo::exists(installed(folder)); }

private slots:
    void initTestCase()
    {
        // Naming the component keeps the manifest of a real installation from being overwritten.
        QVERIFY(!outputOf(QStringLiteral(HEXLENS_CMAKE),
                          {u"--install"_s, QStringLiteral(HEXLENS_BUILD), u"--prefix"_s, m_prefix.path(),
                           u"--component"_s, u"Unspecified"_s})
                     .isEmpty());
    }

    void commandLineOpensTheSample_data()
    {
        QTest::addColumn<QString>("sample");
        QTest::newRow("built in") << u"--sample"_s;
        QTest::newRow("installed") << installed(u"share/hexlens/sample/millers-ford.vlog"_s);
    }

    void commandLineOpensTheSample()
    {
        QFETCH(const QString, sample);
        const QString cli = installed(u"bin/hexlens-cli"_s);
        VERIFY_CONTAINS(outputOf(cli, {u"pieces"_s, sample}), u"Hussars");
        QVERIFY(!outputOf(cli, {u"threats"_s, sample, u"--side"_s, u"Red"_s}).isEmpty()); // needs the pack
    }

    void windowOpensTheSample()
    {
        QProcess window;
        start(window, installed(u"bin/hexlens"_s), {u"--sample"_s});
        QByteArray said;
        constexpr int patience = 120'000;
        while (!said.contains("first complete paint")) {
            QVERIFY2(window.waitForReadyRead(patience), said.constData());
            said += window.readAll();
        }
        window.kill();
        window.waitForFinished(-1);
    }

    void manPagesAndCompletionsAgreeWithTheHelp()
    {
        if (!has(u"share/man"_s) || QStandardPaths::findExecutable(u"bash"_s).isEmpty())
            QSKIP("This system has no man pages, or no bash.");
        QList<QStringList> commands{{u"hexlens"_s}};
        for (const QString& verb : verbs())
            commands.append({u"hexlens-cli"_s, verb});
        QVERIFY(commands.size() > 20);
        for (const QStringList& command : std::as_const(commands)) {
            const QString& program = command.first();
            const QStringList options = optionsInHelp(program, command.mid(1));
            QStringList completed =
                offered(command + QStringList{u"--"_s}).replaceInStrings(u"--"_s, QString());
            completed.sort();
            QVERIFY(options.contains(command.last() == "serve"_L1 ? u"listen"_s : u"module"_s));
            QCOMPARE(completed, options);
            const QString page = textOf(u"share/man/man1/%1.1"_s.arg(program)).remove(u'\\');
            QVERIFY(!page.contains(QRegularExpression(u"@[A-Z_]+@"_s)));
            for (const QString& option : options) {
                VERIFY_CONTAINS(page, "--"_L1 + option);
                VERIFY_CONTAINS(textOf("share/zsh/site-functions/_"_L1 + program), "'--"_L1 + option);
                VERIFY_CONTAINS(textOf(u"share/fish/vendor_completions.d/%1.fish"_s.arg(program)),
                                " -l "_L1 + option);
            }
        }
        const auto offeredAfter = [this](const QString& line) {
            return offered(line.split(u' ')).join(u' ');
        };
        QCOMPARE(offeredAfter(u"hexlens-cli pie"_s), u"pieces");
        QCOMPARE(offeredAfter(u"hexlens-cli pack ini"_s), u"init");
        QCOMPARE(offeredAfter(u"hexlens-cli render --layer t"_s), u"terrain");
        QCOMPARE(offeredAfter(u"hexlens-cli render --zoom "_s), u"");
        QCOMPARE(offeredAfter(u"hexlens-cli render -o "_s), u"files");
        QCOMPARE(offeredAfter(u"hexlens --boards "_s), u"files-d");
    }

    void desktopFilesAgree()
    {
        if (!has(u"share/applications"_s))
            QSKIP("This system has no desktop entries.");
        const QString entry = textOf(u"share/applications/hexlens.desktop"_s);
        const QString mime = textOf(u"share/mime/packages/hexlens.xml"_s);
        const QString metainfo = textOf(u"share/metainfo/invalid.hexlens.hexlens.metainfo.xml"_s);
        const QStringList types = matches(u"<mime-type type=\"(.*)\""_s, mime);
        QCOMPARE(matches(u"pattern=\"(.*)\""_s, mime).join(u' '), u"*.vsav *.vlog *.vmod");
        QCOMPARE(matches(u"^MimeType=(.*);"_s, entry), {types.join(u';')});
        QCOMPARE(matches(u"<mediatype>(.*)<"_s, metainfo), types);
        QVERIFY(
            has(u"share/icons/hicolor/scalable/apps/%1.svg"_s.arg(matches(u"^Icon=(.*)"_s, entry).value(0))));
        for (const QString& text : {entry, mime, metainfo})
            QCOMPARE(text.count(QRegularExpression(u"[[\"]fr[]\"]"_s)),
                     text.count(QRegularExpression(u"[[\"]de[]\"]"_s)));
    }

private:
    QTemporaryDir m_prefix;
    QTemporaryDir m_elsewhere;
};

HEXLENS_TEST(InstalledTest, installed)

} // namespace hexlens::test

#include "installed_test.moc"
