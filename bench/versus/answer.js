// The process of one contestant: `answer.js MODULE` calls the module's functions for its parent, and times them.
const tasks = await import(`./${process.argv[2]}.js`);

process.on('message', async ({ task, args }) => {
  const before = process.cpuUsage();
  const value = await tasks[task](...args);
  const { user, system } = process.cpuUsage(before);
  process.send({ value, seconds: (user + system) / 1e6 });
});
process.on('disconnect', () => process.exit());
process.send({});
