"""Queues of a test's own on Redis or RabbitMQ. The processes reach them through a relay."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from kombu import Connection, Exchange, Queue

from tests import needs
from tests.faults.relay import Relay


class Broker:
    def __init__(self, kind, name, cleanup):
        self.server = needs.setting(f"TEST_{kind.upper()}_URL", f"a {kind} server")
        self.queue, self.other_queue = name, f"{name}_other"
        self.relay = cleanup.enter_context(Relay(self.server))
        for queue in (self.queue, self.other_queue):
            cleanup.callback(self.remove, queue)

    @contextmanager
    def opened(self, name):
        with Connection(self.server) as connection:
            queue = Queue(name, Exchange(name), name)(connection.default_channel)
            queue.declare()
            yield queue

    def waiting(self, name):
        with self.opened(name) as queue:
            return queue.queue_declare().message_count

    def empty(self):
        with self.opened(self.queue) as queue:
            return queue.purge()

    def remove(self, name):
        with self.opened(name) as queue:
            queue.delete()
            queue.exchange.delete()

    def pass_on(self, copies):
        """Move the messages to the other queue, last first. Gives the names of their tasks."""
        with self.opened(self.queue) as queue, self.opened(self.other_queue) as other:
            messages = list(iter(lambda: queue.get(no_ack=True), None))
            producer = other.channel.Producer()
            for message in reversed(messages):
                for _ in range(copies):
                    producer.publish(message.payload, other.name, headers=message.headers)
        return [message.headers["task"] for message in messages]

    @contextmanager
    def passing_on(self, copies):
        enough = threading.Event()

        def keep_passing_on():
            while not enough.wait(0.3):
                self.pass_on(copies)

        with ThreadPoolExecutor(1) as pool:
            passing = pool.submit(keep_passing_on)
            try:
                yield
            finally:
                enough.set()
        passing.result()
